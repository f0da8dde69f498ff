"""A certificate for 127.0.0.1 that no system trusts."""

import shutil
import subprocess

from tests.support.needs import missing


def self_signed(folder):
    """Writes the certificate and its key in the folder, and returns their paths."""
    certificate, key = folder / "server.crt", folder / "server.key"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test"
    argv = [shutil.which("openssl") or missing("OpenSSL"), *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*argv, "-out", certificate, "-keyout", key], check=True, capture_output=True)
    return certificate, key
