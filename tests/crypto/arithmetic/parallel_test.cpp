#include "crypto/arithmetic/parallel.hpp"

#include "tests/support/catch.hpp"

#include <atomic>

using namespace ciphertally;

TEST_CASE("background jobs run in order on any number of threads, and their errors reach the caller") {
    limit_threads(GENERATE(1, 0));
    std::vector<std::size_t> sums;
    Background background;
    for (std::size_t count = 1; count <= 20; ++count) {
        background.start([&sums, count] {
            std::atomic<std::size_t> sum = 0;
            parallel_for(count, [&](std::size_t i) { sum += 2 * i + 1; });
            sums.push_back(sum);
        });
    }
    background.start([] { throw Error(ErrorCode::refused, "the job failed"); });
    CHECK_ERROR(background.wait(), "the job failed");
    background.start([&] { sums.push_back(441); });
    background.wait();
    REQUIRE(sums.size() == 21);
    for (std::size_t i = 0; i < sums.size(); ++i) {
        CHECK(sums[i] == (i + 1) * (i + 1));
    }
    limit_threads(0);
}
