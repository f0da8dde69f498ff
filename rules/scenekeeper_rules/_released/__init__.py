"""The import paths and names of earlier releases. Nothing else in the project uses them."""

from .names import OLD_NAMES
from .redirect import keep_old_names

keep_old_names("scenekeeper_rules", OLD_NAMES)
