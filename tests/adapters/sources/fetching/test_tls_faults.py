import ssl
import sys
from pathlib import Path

import pytest
import urllib3

from adapters.sources.demo import Demo
from tests.support.fetching import failure_at, load, use_as_proxy
from tests.support.program import (
    saved,
)
from tests.support.server import (
    Server,
    open_tunnel,
    relay,
    signed_by_a_plain_authority,
)


def refuse_certificates(mocker, code, reason):
    error = ssl.SSLCertVerificationError()
    error.verify_code, error.verify_message = code, reason
    mocker.patch("ssl.SSLSocket.do_handshake", side_effect=error)


@pytest.mark.parametrize("behind_a_proxy", [False, True])
@pytest.mark.parametrize("setting", ["", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"])
@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (20, "unable to get local issuer certificate"),
        (10, "certificate has expired"),
        (62, "Hostname mismatch"),
        (85, "Missing Authority Key Identifier"),
    ],
)
def test_a_bad_certificate_gives_its_reason_and_both_suspects(
    server, mocker, monkeypatch, code, reason, setting, behind_a_proxy
):
    refuse_certificates(mocker, code, reason)
    if behind_a_proxy:
        use_as_proxy(server, monkeypatch, server, open_tunnel)
    for name in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.setenv(name, "." if name == setting else "")
    message = failure_at(server.url.replace("http", "https"))
    assert f"the server's TLS certificate is not trusted ({reason})" in message
    authority = setting or "REQUESTS_CA_BUNDLE"
    assert f"Check the server's certificates, and the authority in {authority}." in message
    assert server.hits.total() == 3 * behind_a_proxy


def check_authorities_as_python_3_13_does(mocker):
    create = urllib3.util.create_urllib3_context

    def strict(**options):
        return create(verify_flags=ssl.VERIFY_X509_STRICT, **options)

    mocker.patch("urllib3.connection.create_urllib3_context", strict)


@pytest.mark.parametrize("behind_a_proxy", [False, True])
def test_an_authority_without_a_key_usage_is_refused_and_its_setting_is_named(
    bundle, server, mocker, monkeypatch, behind_a_proxy
):
    with Server(signed_by_a_plain_authority(bundle)) as company:
        if behind_a_proxy:
            use_as_proxy(server, monkeypatch, company, relay)
        if sys.version_info < (3, 13):
            assert load(company) == Demo().load()
            check_authorities_as_python_3_13_does(mocker)
        cause, advice, *_ = failure_at(f"{company.url}/shots").splitlines()
    assert "key usage" in cause
    assert advice.endswith("the authority in REQUESTS_CA_BUNDLE.")


def test_a_proxys_own_bad_certificate_is_blamed_on_it(server, mocker, monkeypatch):
    refuse_certificates(mocker, 18, "self-signed certificate")
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("https_proxy", server.url.replace("http", "https"))
    assert "the proxy's TLS certificate is not trusted" in failure_at("https://127.0.0.1:1/shots")


def test_a_missing_bundle_of_certificates_is_blamed(server, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", "no.pem")
    message = failure_at(server.url.replace("http", "https"))
    assert "REQUESTS_CA_BUNDLE names does not exist" in message


def test_a_bundle_in_der_is_told_to_be_pem(tls_server, bundle):
    saved(bundle, ssl.PEM_cert_to_DER_cert(Path(bundle).read_text()))
    assert "It must be PEM" in failure_at(f"{tls_server.url}/shots")
