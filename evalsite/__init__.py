"""Blinded human evaluation of chat agents. Programs import `evalsite.api`; every other module is private."""
