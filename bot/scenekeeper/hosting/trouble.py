"""What to tell whoever runs the bot when Discord cannot be reached, or turns it away."""

import platform
import sys

import aiohttp
import discord

DISCORD_ERRORS = (
    discord.LoginFailure,
    discord.ConnectionClosed,
    discord.HTTPException,
    discord.GatewayNotFound,
    aiohttp.ClientError,
    OSError,
)
_WRONG_SHARDS = (4010, 4011)


def explained(error: Exception) -> str:
    """One of `DISCORD_ERRORS` as a line that gives its cure, where one is known."""
    match error:
        case discord.LoginFailure():
            return "Discord refused DISCORD_TOKEN: copy a new one from the Bot page of your application."
        case discord.ConnectionClosed(code=code):
            advice = " Raise SHARD_COUNT, or leave it out." if code in _WRONG_SHARDS else ""
            return f"Discord closed the connection for good, with code {code}.{advice}"
        case aiohttp.ClientConnectorCertificateError():
            return f"Python could not verify Discord's certificate: {_certificate_cure()}."
    return f"Could not reach Discord: {error}"


def _certificate_cure() -> str:
    if platform.system() == "Darwin":
        # The Python from python.org comes with no certificates, and does not read the system's.
        folder = f"/Applications/Python {sys.version_info.major}.{sys.version_info.minor}"
        return f'run "{folder}/Install Certificates.command" once, or set SSL_CERT_FILE=/etc/ssl/cert.pem in your shell'
    return (
        "check this machine's clock and its root certificates (the ca-certificates package on Linux), "
        "or set SSL_CERT_FILE in your shell to the certificate of a proxy that is in between"
    )
