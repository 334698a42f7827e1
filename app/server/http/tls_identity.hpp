#pragma once

#include "storage/files.hpp"

namespace ciphertally::http {

/// A certificate, with any chain after it, and its private key.
class TlsIdentity {
public:
    /// Throws ErrorCode::invalid_input, naming the file at fault, unless they are a pair that is valid now.
    TlsIdentity(const Path& certificate, const Path& private_key);

    /// In PEM form.
    [[nodiscard]] const char* certificate() const { return text_of(certificate_).data(); }
    [[nodiscard]] const char* private_key() const { return text_of(private_key_).data(); }

    [[nodiscard]] bool is_for(const std::string& host) const;

private:
    SecretBytes certificate_; ///< Both end in a zero byte.
    SecretBytes private_key_;
};

} // namespace ciphertally::http
