"""What went wrong with a certificate, and which setting to look at."""

import os
import ssl
from pathlib import Path

from adapters.sources.fetching.document import DocumentError

_BUNDLE_SETTINGS = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")  # requests takes the first that is set


def certificate_fault(error: ssl.SSLCertVerificationError, whose: str) -> DocumentError:
    """OpenSSL's reason does not say which certificate is at fault, so both suspects are named."""
    reason = getattr(error, "verify_message", "no reason is given").rstrip(".")
    setting = _bundle_setting() or _BUNDLE_SETTINGS[0]
    return DocumentError(
        f"{whose} TLS certificate is not trusted ({reason})",
        f"Check {whose} certificates, and the authority in {setting}.",
        "If your company has its own authority, that variable must name its certificate's file.",
    )


def bundle_fault() -> DocumentError | None:
    """What is wrong with the file of trusted certificates, if the user has named one."""
    setting = _bundle_setting()
    if not setting:
        return None
    bundle = os.environ[setting]
    the_file, advice = f"the file that {setting} names", f"Correct or unset {setting}."
    try:
        if not Path(bundle).is_dir():
            ssl.create_default_context(cafile=bundle)
    except FileNotFoundError:
        return DocumentError(f"{the_file} does not exist", advice)
    except ssl.SSLError:
        return DocumentError(
            f"{the_file} holds no certificate in PEM format",
            "It must be PEM: text that starts with -----BEGIN CERTIFICATE-----.",
            "To convert a DER file, run: openssl x509 -inform der -in old.cer -out new.pem",
        )
    except OSError as error:
        return DocumentError(f"{the_file} cannot be read ({error.strerror})", advice)
    return None


def _bundle_setting() -> str | None:
    return next((name for name in _BUNDLE_SETTINGS if os.environ.get(name)), None)
