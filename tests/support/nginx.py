"""Real nginx with the configuration in deploy/, on loopback ports and under a root of its own."""

import os
import ssl
import subprocess

import httpx

from tests.support import ROOT, free_port, is_listening, require
from tests.support.process import Process

DEPLOY = ROOT / "deploy"

# What a distribution's own nginx.conf has that matters here, Debian 12's lax TLS included.
PACKAGED_CONFIGURATION = """\
{user}
pid {root}/nginx.pid;
error_log {root}/var/log/nginx/error.log;
events {{
    worker_connections 768;
}}
http {{
    # server_names_hash_bucket_size 64;
    ssl_protocols TLSv1 TLSv1.1 TLSv1.2 TLSv1.3;
    ssl_prefer_server_ciphers on;
    access_log {root}/var/log/nginx/access.log;
    client_body_temp_path {root}/body;
    fastcgi_temp_path {root}/fastcgi;
    proxy_temp_path {root}/proxy;
    scgi_temp_path {root}/scgi;
    uwsgi_temp_path {root}/uwsgi;
    include {root}/etc/nginx/conf.d/*.conf;
}}
"""


def nginx_program():
    return require("nginx", also_in=["/usr/sbin"])


def worker_user():
    """Root's workers would run as nobody, who can't enter a test's folder."""
    return "user root;" if os.geteuid() == 0 else ""


def self_sign(folder, domain):
    """Write a new certificate and its key as certbot names them."""
    folder.mkdir(parents=True, exist_ok=True)
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"]
    name = ["-subj", "/CN=test", "-addext", f"subjectAltName=DNS:{domain}"]
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    command = [require("openssl"), "req", "-x509", *key, *name, *files]
    subprocess.run(command, check=True, capture_output=True)


class Layout:
    """A server's folders and ports, as the scripts in deploy/host are told of them."""

    def __init__(self, root, domain):
        self.root, self.domain = root, domain
        self.ports = {}
        for name in ("HTTP", "HTTPS", "LOCAL", "BLUE", "GREEN"):
            while (port := free_port()) in self.ports.values():
                pass
            self.ports[name] = port
        self.url = f"https://{domain}:{self.ports['HTTPS']}"
        self.main_file = root / "etc/nginx/nginx.conf"
        self.logs = root / "var/log/nginx"
        self.certificates = root / "etc/letsencrypt/live" / domain
        self.main_file.parent.mkdir(parents=True)
        self.logs.mkdir(parents=True)
        self.main_file.write_text(PACKAGED_CONFIGURATION.format(root=root, user=worker_user()))

    @property
    def variables(self):
        ports = {f"GAME_NIGHT_{name}_PORT": str(port) for name, port in self.ports.items()}
        addresses = {"GAME_NIGHT_IPV4": "127.0.0.1", "GAME_NIGHT_IPV6": "[::1]"}
        return ports | addresses | {"GAME_NIGHT_ROOT": str(self.root)}

    def trust(self):
        """A TLS context that accepts only the certificate that is on disk now."""
        return ssl.create_default_context(cafile=self.certificates / "fullchain.pem")

    def request(self, path, method="GET", headers=None, source="127.0.0.1", **options):
        """Over https to the domain, as if it resolved to this machine."""
        transport = httpx.HTTPTransport(verify=self.trust(), local_address=source)
        with httpx.Client(transport=transport, trust_env=False, timeout=20) as client:
            return client.request(
                method,
                f"https://127.0.0.1:{self.ports['HTTPS']}{path}",
                headers={"Host": self.url.removeprefix("https://")} | (headers or {}),
                extensions={"sni_hostname": self.domain},
                **options,
            )

    def request_plain(self, port_name, path, **headers):
        address = f"http://127.0.0.1:{self.ports[port_name]}{path}"
        return httpx.get(address, headers=headers, trust_env=False, verify=False, timeout=20)


class Nginx(Process):
    """As bootstrap.sh configures it, with a self-signed certificate, in front of `site_port`."""

    def __init__(self, domain, site_port):
        self._nginx = nginx_program()
        super().__init__()
        self.layout = Layout(self.folder, domain)
        self.layout.ports["BLUE"] = site_port
        self_sign(self.layout.certificates, domain)
        script = '. host/common.sh; . host/nginx.sh; configure_nginx nginx "$@"'
        files = ["common.conf", "http.conf", "https.conf", "local.conf", "proxy.inc"]
        subprocess.run(
            ["sh", "-euc", script, "sh", domain, *files],
            cwd=DEPLOY,
            env=os.environ | self.layout.variables,
            check=True,
        )

    def command(self):
        return [self._nginx, "-e", "stderr", "-c", self.layout.main_file, "-g", "daemon off;"]

    def is_ready(self):
        return is_listening(self.layout.ports["HTTPS"])
