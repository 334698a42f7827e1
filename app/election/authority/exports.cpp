#include "app/election/authority/exports.hpp"

#include "app/election/authority/new_election.hpp"
#include "app/text/reasons/authority.hpp"
#include "storage/key_file.hpp"

namespace ciphertally {
namespace {} // namespace

bool is_key_file(const Path& file) {
    try {
        std::array<std::uint8_t, 256> start{};
        InputFile(file).read(start);
        (void)KeyFile::read_header(start);
        return true;
    } catch (const Error&) {
        return false;
    }
}

void require_replaceable(const Path& file) {
    std::error_code unknown;
    if (std::filesystem::is_regular_file(file, unknown) &&
        (BoardFile::recognises(file) || is_key_file(file) || is_code_table(file))) {
        reject(reason::irreplaceable(file.string()));
    }
}

} // namespace ciphertally
