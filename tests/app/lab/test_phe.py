"""Paillier keys and ciphertexts go both ways between `ciphertally lab` and python-paillier."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from phe import paillier


class Exchange(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def lab(self, *words):
        command = [os.environ["PROGRAM"], "lab", *map(str, words)]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def write(self, name, value):
        (self.folder / name).write_text(json.dumps(value))
        return name

    def residue(self, *words):
        (element,) = json.loads(self.lab(*words))["elements"]
        return int(element)

    def exchange(self, key, secret):
        public = secret.public_key
        theirs = public.encrypt(1200)
        a = self.write("a.json", {"elements": [str(theirs.ciphertext())]})
        self.assertEqual(self.lab("decrypt", key, a), "1200\n")

        ours = paillier.EncryptedNumber(public, self.residue("encrypt", key, 34))
        self.assertEqual(secret.decrypt(ours), 34)
        b = self.write("b.json", {"elements": [ours.ciphertext(be_secure=False)]})

        self.assertEqual(self.residue("add", key, a, b), (theirs + ours).ciphertext(be_secure=False))
        self.assertEqual(self.residue("scale", key, b, 7), (ours * 7).ciphertext(be_secure=False))
        again = self.residue("rerandomise", key, a)
        self.assertNotEqual(again, theirs.ciphertext())
        self.assertEqual(secret.raw_decrypt(again), 1200)

        mixed = self.write("mixed.json", {"elements": [str((ours * 3 + theirs).ciphertext())]})
        self.assertEqual(self.lab("decrypt", key, mixed), "1302\n")

    def test_our_keys(self):
        for scheme in ("paillier", "paillier-1"):
            with self.subTest(scheme):
                key = scheme + ".json"
                self.lab("keygen", "--scheme", scheme, "--security", 112, "--out", key)
                numbers = json.loads((self.folder / key).read_text())
                public = paillier.PaillierPublicKey(int(numbers["n"]))
                self.exchange(key, paillier.PaillierPrivateKey(public, int(numbers["p"]), int(numbers["q"])))

    def test_their_keys(self):
        public, secret = paillier.generate_paillier_keypair(n_length=1536)
        for spelled in (str, int):
            with self.subTest(spelled):
                numbers = {"n": spelled(public.n), "p": spelled(secret.q), "q": spelled(secret.p)}
                self.exchange(self.write("key.json", numbers), secret)

        key = self.write("public.json", {"n": public.n})
        self.assertEqual(self.residue("encrypt", key, 5, "--randomness", 65537), public.raw_encrypt(5, r_value=65537))


if __name__ == "__main__":
    unittest.main()
