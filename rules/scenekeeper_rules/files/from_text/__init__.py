"""A character as a person or a book writes one, or as /sheet shows one."""
