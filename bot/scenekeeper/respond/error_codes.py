"""Those of Discord's error codes that more than one module tells apart."""

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
MISSING_ACCESS = 50001
MISSING_PERMISSIONS = 50013
# Discord's one error that is a fault of ours rather than of the moment.
BAD_PAYLOAD = 50035
THREAD_ARCHIVED = 50083
