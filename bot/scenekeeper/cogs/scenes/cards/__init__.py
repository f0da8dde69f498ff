"""The cards and forms of scenes, and the controls on them. A `scene` of 0 is the open one."""
