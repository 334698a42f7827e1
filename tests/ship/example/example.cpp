#include <crypto/schemes/catalogue.hpp>
#include <crypto/schemes/ciphertexts.hpp>

#include <iostream>

int main() {
    using namespace ciphertally;
    const auto secret = make_scheme(parse_choice("cl-hsm"))->generate_key({64}, system_random(), no_progress());
    const auto key = secret->public_key();
    const auto terms = key->encryptor({2}, no_progress())->encrypt_fresh(std::vector<Integer>{19, 23}, system_random());
    std::cout << secret->decrypt_many(std::array{add(*key, terms[0], terms[1])}).front() << '\n';
}
