#pragma once

#include "app/input/byte_source.hpp"
#include "crypto/arithmetic/progress.hpp"

#include <memory>

namespace ciphertally::input {

/// One pass over the zip archive that a workbook is, whose parts are streamed and never held.
class Package {
public:
    Package(std::filesystem::path file, Progress& progress);

    /// The bytes of a part, or no source if there is none of that name. Refuses one that unpacks beyond the allowance.
    [[nodiscard]] ByteSource part(std::string_view name) const;

    /// Refuses more bytes than the parts together, or the cells of a sheet, may take. That grows with the file, so
    /// that a small one can cost only a little.
    void check_unpacked(std::uint64_t bytes) const;

private:
    std::filesystem::path file_;
    Progress* progress_;
    std::uint64_t allowance_ = 0;
    std::shared_ptr<std::uint64_t> unpacked_ = std::make_shared<std::uint64_t>(); ///< Copies and parts share it.
};

inline constexpr auto has_a_password = "this file has a password; open it, and save it without one";

[[noreturn]] void refuse_damaged(const std::string& detail);

} // namespace ciphertally::input
