#include "app/model/method.hpp"

namespace ciphertally {

// Each is one file in the folder `methods`.
std::unique_ptr<const VotingMethod> points_method(const Contest& contest);

std::unique_ptr<const VotingMethod> method_of(const Contest& contest) {
    switch (contest.method) {
    case Method::points:
        return points_method(contest);
    }
    throw std::logic_error("a contest has no method");
}

} // namespace ciphertally
