"""Self-signed certificates. A stand-in for certbot imports this alone, without pytest."""

import subprocess


def self_sign(folder, domain):
    """Write a new certificate and its key as certbot names them."""
    folder.mkdir(parents=True, exist_ok=True)
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"]
    name = ["-subj", "/CN=test", "-addext", f"subjectAltName=DNS:{domain}"]
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    command = ["openssl", "req", "-x509", *key, *name, *files]
    subprocess.run(command, check=True, capture_output=True)
