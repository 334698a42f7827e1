#pragma once

#include "app/import/cast_votes/cast_votes.hpp"

namespace ciphertally::input {

/// A Pabulib file's budget and its projects' costs. They may have two decimal places.
class PriceList {
public:
    explicit PriceList(std::string_view budget);

    void add(std::string_view project, std::string_view cost);

    /// Gives them to the only contest: in hundredths, with a warning, if a cost is not whole.
    void add_to(CastVotes& votes) const;

private:
    std::uint64_t budget_;
    std::vector<std::uint64_t> costs_;
};

} // namespace ciphertally::input
