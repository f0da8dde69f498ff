"""The import paths and names of earlier releases. Nothing else in the project uses them."""

from scenekeeper_rules._released.redirect import keep_old_names

from .names import OLD_NAMES

keep_old_names("scenekeeper", OLD_NAMES)
