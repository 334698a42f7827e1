"""A verifier of CipherTally records that shares no code with the product.

"Section n" refers to docs/specification.md.
"""
