"""Which proxy a request goes through, by the settings in the environment."""

import os
from urllib.parse import quote, urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from requests.exceptions import InvalidProxyURL
from requests.utils import get_environ_proxies, select_proxy

from adapters.sources.fetching.addresses import is_url, split_login

_SCHEMES = ("http", "https", "socks4", "socks4a", "socks5", "socks5h")


def proxy_for(url: str) -> str | None:
    """The proxy's address, or None to connect directly."""
    # requests overlooks the port of an IP address in no_proxy. The standard library does not.
    host_and_port = urlsplit(url).netloc.rpartition("@")[2]
    if proxy_bypass_environment(host_and_port):
        return None
    proxy = select_proxy(url, get_environ_proxies(url))
    if not proxy:
        return None
    return proxy if is_url(proxy) else f"http://{proxy}"  # as in curl


def setting_for(url: str) -> str:
    """The name of the variable that gives this URL its proxy."""
    scheme = url.partition(":")[0].lower()
    for name in (f"{scheme}_proxy", f"{scheme.upper()}_PROXY", "all_proxy", "ALL_PROXY"):
        if os.environ.get(name):
            return name
    return "your proxy settings"


def with_login_escaped(proxy: str) -> str:
    """So that requests reads the login as it was typed. Raises InvalidProxyURL for a bad proxy."""
    try:
        scheme = urlsplit(proxy).scheme
    except ValueError:
        raise InvalidProxyURL from None
    if scheme not in _SCHEMES:
        raise InvalidProxyURL
    address, login = split_login(proxy)
    if not login:
        return address
    name, password = (quote(part, safe="") for part in login)
    return address.replace("://", f"://{name}:{password}@", 1)
