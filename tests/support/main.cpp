#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.hpp"

int main(int argc, char** argv) {
    constexpr int skipped = 4; // As Catch2 3 reports it. Catch2 2 returns the number of failures, which may be 4 too.
    const int status = Catch::Session().run(argc, argv);
#if __has_include(<catch2/catch_all.hpp>)
    return status == skipped || status == 0 ? status : 1;
#else
    if (status != 0) {
        return 1;
    }
    return ciphertally::testing::has_skipped ? skipped : 0;
#endif
}
