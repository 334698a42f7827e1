"""A verifier of CipherTally records that shares no code with the product.

"Section n" refers to docs/specification.md, and "format 2" to docs/specification-2.md.
"""
