#include "app/server/http/tls_identity.hpp"

#include "app/text/moments.hpp"
#include "app/text/reasons/server.hpp"

#include <gnutls/x509.h>

namespace ciphertally::http {
namespace {

using Certificate = std::shared_ptr<gnutls_x509_crt_int>;

template <typename Object>
std::shared_ptr<Object> made(int (*make)(Object**), void (*unmake)(Object*)) {
    Object* object = nullptr;
    if (make(&object) < 0) {
        throw std::bad_alloc();
    }
    return {object, unmake};
}

SecretBytes read_pem(const Path& file) {
    SecretBytes pem = read_file(file, 1U << 20);
    pem.push_back(0);
    return pem;
}

gnutls_datum_t datum_of(const SecretBytes& pem) {
    return {const_cast<std::uint8_t*>(pem.data()), static_cast<unsigned>(pem.size() - 1)};
}

Certificate first_certificate(const SecretBytes& pem) {
    Certificate certificate = made(gnutls_x509_crt_init, gnutls_x509_crt_deinit);
    const gnutls_datum_t datum = datum_of(pem);
    require(gnutls_x509_crt_import(certificate.get(), &datum, GNUTLS_X509_FMT_PEM) >= 0, ErrorCode::invalid_input,
            reason::not_a_certificate);
    return certificate;
}

void require_current(const Certificate& certificate) {
    const Moment from(std::chrono::seconds(gnutls_x509_crt_get_activation_time(certificate.get())));
    const Moment to(std::chrono::seconds(gnutls_x509_crt_get_expiration_time(certificate.get())));
    if (const Moment now = present_moment(); now < from || now > to) {
        reject(reason::certificate_out_of_date(moment_text(from), moment_text(to)));
    }
}

} // namespace

TlsIdentity::TlsIdentity(const Path& certificate, const Path& private_key)
    : certificate_(read_pem(certificate)), private_key_(read_pem(private_key)) {
    naming_file(certificate, [&] { require_current(first_certificate(certificate_)); });
    naming_file(private_key, [&] {
        const auto pair = made(gnutls_certificate_allocate_credentials, gnutls_certificate_free_credentials);
        const gnutls_datum_t chain = datum_of(certificate_);
        const gnutls_datum_t key = datum_of(private_key_);
        const int status = gnutls_certificate_set_x509_key_mem(pair.get(), &chain, &key, GNUTLS_X509_FMT_PEM);
        if (status < 0) {
            reject(status == GNUTLS_E_CERTIFICATE_KEY_MISMATCH ? reason::key_of_other_certificate(certificate.string())
                                                               : reason::not_a_private_key());
        }
    });
}

bool TlsIdentity::is_for(const std::string& host) const {
    return gnutls_x509_crt_check_hostname(first_certificate(certificate_).get(), host.c_str()) != 0;
}

} // namespace ciphertally::http
