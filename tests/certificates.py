"""Certificates for the tests' TLS servers."""

import subprocess

from tests.programs import program


def self_signed(folder):
    """The files of a certificate for 127.0.0.1 alone, which is its own authority, and of its key."""
    certificate, key = folder / "cert.pem", folder / "key.pem"
    names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-newkey", "rsa:2048", "-nodes", "-keyout", key, "-out", certificate]
    subprocess.run([program("openssl"), "req", "-x509", *names, *files], check=True, capture_output=True)
    return certificate, key
