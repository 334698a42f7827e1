#include "app/compare/papers/experiments.hpp"

#include <fmt/core.h>

// The published figures are copied from the papers' tables, in the units that they were printed in.

namespace ciphertally::compare {

constexpr double millisecond = 1e-3;

void extended_conductors(Experiment& experiment) {
    struct Row {
        std::size_t level;
        std::size_t message_bits;
        const char* scheme;
        double encrypt_ms;
        double decrypt_ms;
    };
    constexpr const char* cl_short = "cl-basic,exponents=short";
    constexpr const char* bcp_short = "bcp,exponents=short";
    // clang-format off
    static constexpr Row rows[] = {
        {128, 16, cl_short, 14, 9},         {128, 16, "cl-basic", 58, 28},
        {128, 80, cl_short, 15, 9},         {128, 80, "cl-basic", 63, 33},
        {128, 256, cl_short, 18, 11},       {128, 256, "cl-variant", 96, 50},
        {128, 3072, cl_short, 156, 98},     {128, 3072, "cl-variant-plus,primes=6,power=2", 964, 794},
        {128, 16, "paillier-1", 37, 12},    {128, 80, "paillier-1", 38, 12},
        {128, 256, "paillier-1", 40, 12},   {128, 3071, "paillier-1", 74, 12},
        {128, 16, bcp_short, 7, 3},         {128, 80, bcp_short, 7, 3},
        {128, 256, bcp_short, 7, 3},        {128, 3071, bcp_short, 7, 3},
        {128, 16, "bcp", 147, 73},          {128, 80, "bcp", 147, 73},
        {128, 256, "bcp", 147, 73},         {128, 3071, "bcp", 145, 72},

        {192, 16, cl_short, 47, 27},        {192, 16, "cl-basic", 223, 115},
        {192, 80, cl_short, 47, 27},        {192, 80, "cl-basic", 249, 128},
        {192, 256, cl_short, 54, 31},       {192, 256, "cl-basic", 320, 166},
        {192, 256, "cl-variant,primes=2", 328, 160},
        {192, 7680, cl_short, 871, 508},    {192, 7680, "cl-variant-plus,primes=6,power=3", 7276, 6702},
        {192, 16, "paillier-1", 376, 128},  {192, 80, "paillier-1", 381, 129},
        {192, 256, "paillier-1", 393, 129}, {192, 7679, "paillier-1", 755, 129},
        {192, 7679, "paillier-3", 745, 254},
        {192, 16, bcp_short, 38, 18},       {192, 80, bcp_short, 38, 18},
        {192, 256, bcp_short, 38, 18},      {192, 7679, bcp_short, 38, 18},
        {192, 16, "bcp", 1508, 754},        {192, 80, "bcp", 1508, 754},
        {192, 256, "bcp", 1508, 754},       {192, 7679, "bcp", 1487, 743},

        {256, 16, cl_short, 116, 65},       {256, 16, "cl-basic", 672, 342},
        {256, 80, cl_short, 118, 66},       {256, 80, "cl-basic", 728, 370},
        {256, 256, cl_short, 126, 70},      {256, 256, "cl-basic,primes=2,crt=2", 865, 440},
        {256, 256, "cl-variant,primes=2,crt=2", 955, 432},
        {256, 15360, "cl-basic,primes=5,exponents=short", 4449, 2436},
        {256, 15360, "cl-variant-plus,primes=6,power=3", 35790, 34551},
        {256, 16, "paillier-1", 2069, 753}, {256, 80, "paillier-1", 2079, 752},
        {256, 256, "paillier-1", 2104, 751}, {256, 15359, "paillier-1", 4125, 751},
        {256, 15359, "paillier-3", 4072, 1475},
        {256, 16, bcp_short, 146, 77},      {256, 80, bcp_short, 146, 77},
        {256, 256, bcp_short, 146, 77},     {256, 15359, bcp_short, 141, 74},
        {256, 16, "bcp", 8306, 4154},       {256, 80, "bcp", 8298, 4152},
        {256, 256, "bcp", 8295, 4151},      {256, 15359, "bcp", 8170, 4087},
    };
    // clang-format on
    const std::string table = fmt::format("{}", experiment.level / 64 + 1);
    for (const Row& row : rows) {
        if (row.level != experiment.level) {
            continue;
        }
        const bool is_cl = std::string_view(row.scheme).starts_with("cl-");
        const std::string scheme = row.scheme + std::string(is_cl ? ",sizes=paper" : "");
        const std::string source = (is_cl ? "Tables 2 and " : "Table ") + table;
        experiment.add(scheme, Operation::encrypt_one, row.message_bits, 1000, {source, row.encrypt_ms * millisecond});
        experiment.add(scheme, Operation::decrypt_one, row.message_bits, 1000, {source, row.decrypt_ms * millisecond});
    }
}

void bicycl(Experiment& experiment) {
    struct Row {
        std::size_t level;
        const char* scheme;
        std::size_t ciphertext_bits;
        double setup_seconds;
        double keygen_seconds;
        double encrypt_ms;
        double decrypt_ms;
    };
    static constexpr Row rows[] = {
        {112, "cl-hsm", 2694, 0.300, 0.011, 4.39, 9.70},
        {112, "paillier-1", 4096, 0, 0.039, 6.57, 6.56},
        {112, "camenisch-shoup", 8192, 0.051, 0.012, 3.00, 7.17},
        {112, "cl-hsm-2k", 3272, 0.571, 0.019, 7.78, 17.7},
        {112, "cl-hsm-compact", 2358},
        {112, "cl-hsm-2k-compact", 3174},
        {128, "cl-hsm", 3509, 0.586, 0.019, 7.68, 17.8},
        {128, "paillier-1", 6144, 0, 0.121, 20.9, 20.8},
        {128, "camenisch-shoup", 12288, 0.178, 0.036, 8.62, 21.8},
        {128, "cl-hsm-2k", 4808, 1.78, 0.044, 17.4, 40.1},
        {128, "cl-hsm-compact", 3125},
        {128, "cl-hsm-2k-compact", 4710},
        {192, "cl-hsm", 6549, 7.65, 0.072, 28.2, 67.3},
        {192, "paillier-1", 15360, 0, 5.63, 198, 199},
        {192, "camenisch-shoup", 30720, 5.55, 0.374, 108, 205},
        {192, "cl-hsm-2k", 11720, 27.3, 0.319, 128, 300},
        {192, "cl-hsm-compact", 5973},
        {192, "cl-hsm-2k-compact", 11622},
        {256, "cl-hsm", 10493, 72.0, 0.216, 84.9, 202},
        {256, "paillier-1", 30720, 0, 79.6, 1169, 1168},
        {256, "camenisch-shoup", 61440, 53.4, 2.25, 624, 1262},
        {256, "cl-hsm-2k", 23240, 263, 1.77, 691, 1600},
    };
    for (const Row& row : rows) {
        if (row.level != experiment.level) {
            continue;
        }
        // Messages of one bit less make q exactly twice as long as the level.
        const std::string_view name = row.scheme;
        const std::size_t bits = name.starts_with("cl-hsm-2k") ? 64 : 2 * row.level - 1;
        const bool is_compact = name.ends_with("compact"); // Of those the paper prints only sizes.
        const auto add = [&](Operation operation, double seconds) {
            experiment.add(row.scheme, operation, bits, 100,
                           {is_compact ? "Section 6" : "Table 3", seconds, 0, row.ciphertext_bits});
        };
        if (!is_compact) {
            add(Operation::keygen, row.setup_seconds + row.keygen_seconds);
        }
        add(Operation::encrypt_one, row.encrypt_ms * millisecond);
        add(Operation::decrypt_one, row.decrypt_ms * millisecond);
    }
}

void fast_paillier(Experiment& experiment) {
    struct Figures {
        double table_seconds;
        double per_second;
    };
    struct Row {
        int table;
        int factors;
        std::array<Figures, 4> by_modulus;
    };
    struct Modulus {
        std::size_t level;
        const char* option;
        double naive_per_second;
    };
    static constexpr Modulus moduli[] = {
        {112, ",bits=1024", 1898}, {112, "", 522}, {128, "", 269}, {128, ",bits=4096", 0}};
    static constexpr Row rows[] = {
        {16, 5, {{{2.554725, 190666}, {5.661963, 89483}, {10.991574, 35929}, {25.156933, 35236}}}},
        {16, 8, {{{2.563800, 116974}, {5.848805, 32480}, {10.292777, 42100}, {25.510914, 26553}}}},
        {16, 10, {{{2.676721, 108682}, {5.733593, 56558}, {10.416214, 32978}, {24.990774, 23759}}}},
        {16, 16, {{{2.674735, 70687}, {5.973831, 34955}, {10.189774, 25287}, {25.657435, 17659}}}},
        {20, 4, {{{17.934370, 205356}, {42.923820, 96326}, {78.954561, 57793}, {188.125790, 12140}}}},
        {20, 7, {{{20.623479, 121407}, {43.360331, 68066}, {78.294688, 42382}, {188.942135, 23693}}}},
        {20, 9, {{{20.578311, 98633}, {43.011205, 55688}, {78.187848, 35953}, {188.286545, 17684}}}},
        {20, 15, {{{20.312363, 62165}, {43.059426, 36991}, {78.725464, 24269}, {186.999658, 17268}}}},
    };
    for (const Modulus& modulus : moduli) {
        if (modulus.level != experiment.level) {
            continue;
        }
        const std::string scheme = std::string("paillier-3,sizes=paper") + modulus.option;
        const bool is_in_table_5 = modulus.naive_per_second > 0;
        if (is_in_table_5) {
            experiment.add(scheme + ",tables=no", Operation::encrypt_one, 32, 1,
                           {"Table 5", 1 / modulus.naive_per_second});
        }
        for (const Row& row : rows) {
            if (row.table == 16 || experiment.with_slow_trials) {
                const Figures& figures = row.by_modulus.at(&modulus - moduli);
                experiment.add(
                    fmt::format("{},moduli=reduced,noise=table,table={},factors={}", scheme, row.table, row.factors),
                    Operation::encrypt, 32, 1'000'000,
                    {&row == rows && is_in_table_5 ? "Tables 4 and 5" : "Table 4", 1 / figures.per_second,
                     figures.table_seconds});
            }
        }
    }
}

void linear_elgamal(Experiment& experiment) {
    for (const std::string name : {"elgamal", "elgamal-generalized", "elgamal-linear", "elgamal-linear-generalized"}) {
        int figure = name.starts_with("elgamal-linear") ? 4 : 1;
        for (const Operation operation : {Operation::keygen, Operation::encrypt_one, Operation::decrypt_one}) {
            experiment.add(name + ",messages=multiplicative", operation, modulus_bits(experiment.level) - 2, 1,
                           {fmt::format("Figure {}", figure++)});
        }
    }
}

void okamoto_uchiyama(Experiment& experiment) {
    struct Decryption {
        double plain;
        double precomputed;
    };
    struct Row {
        std::size_t level;
        const char* scheme;
        double setup;
        Decryption serial;
        Decryption parallel;
    };
    static constexpr Row rows[] = {
        {128, "ou", 0.058187, {0.003073, 0.001537}},
        {128, "ou-unbalanced,model=lenstra", 0.120665, {0.001535, 0.000772}},
        {128, "ou-unbalanced,model=regression", 0.121719, {0.001231, 0.000614}},
        {192, "ou", 1.696050, {0.034409, 0.017205}},
        {192, "ou-unbalanced,model=lenstra", 5.828290, {0.010711, 0.005353}},
        {192, "ou-unbalanced,model=regression", 6.644670, {0.007872, 0.003932}},
        {192, "ou-unbalanced,model=regression,prime=2001", 3.158020, {0.019550, 0.009751}},
        {192, "ou-multiprime,model=regression", 0.476329, {0.015782, 0.007897}, {0.008538, 0.004511}},
        {256, "ou", 17.04490, {0.203512, 0.101740}},
        {256, "ou-unbalanced,model=lenstra", 70.11920, {0.040647, 0.020362}},
        {256, "ou-unbalanced,model=lenstra,prime=3801", 37.98000, {0.089592, 0.044745}},
        {256, "ou-unbalanced,model=regression", 103.1440, {0.031670, 0.015889}},
        {256, "ou-unbalanced,model=regression,prime=3282", 44.25260, {0.063980, 0.032011}},
        {256, "ou-multiprime,model=lenstra", 7.584640, {0.081344, 0.040684}, {0.041635, 0.021137}},
        {256, "ou-multiprime,model=regression", 15.86700, {0.063377, 0.031778}, {0.032505, 0.016557}},

        {128, "cnp", 0.063806, {0.000436, 0.000215}},
        {128, "cnp-unbalanced,model=lenstra", 0.121260, {0.000278, 0.000139}},
        {128, "cnp-unbalanced,model=regression", 0.147123, {0.000240, 0.000119}},
        {192, "cnp", 1.481400, {0.002870, 0.001431}},
        {192, "cnp-unbalanced,model=lenstra", 4.954550, {0.001399, 0.000697}},
        {192, "cnp-unbalanced,model=regression", 8.247510, {0.001149, 0.000573}},
        {192, "cnp-multiprime,model=regression", 0.570016, {0.002308, 0.001162}, {0.001692, 0.000916}},
        {256, "cnp", 16.67890, {0.011248, 0.005606}},
        {256, "cnp-unbalanced,model=lenstra", 76.39660, {0.004128, 0.002063}},
        {256, "cnp-unbalanced,model=regression", 112.3960, {0.003715, 0.001856}},
        {256, "cnp-multiprime,model=lenstra", 7.892090, {0.008284, 0.004155}, {0.004840, 0.002749}},
        {256, "cnp-multiprime,model=regression", 11.83500, {0.007450, 0.003733}, {0.004308, 0.002429}},
    };
    const std::map<std::size_t, double> encryption = {{128, 0.009679}, {192, 0.096855}, {256, 0.550525}};
    for (const Row& row : rows) {
        if (row.level != experiment.level) {
            continue;
        }
        const bool is_cnp = std::string_view(row.scheme).starts_with("cnp");
        const std::string scheme = row.scheme + std::string(is_cnp ? ",sizes=paper" : "");
        const auto add = [&](const char* options, Operation operation, double seconds) {
            experiment.add(scheme + options, operation, row.level, 100, {is_cnp ? "Table 8" : "Table 6", seconds});
        };
        add("", Operation::keygen, row.setup);
        if (scheme == "ou") {
            experiment.add(scheme, Operation::encrypt_one, row.level, 100, {"Section 7.3", encryption.at(row.level)});
        }
        add(",precompute=no", Operation::decrypt_one, row.serial.plain);
        add("", Operation::decrypt_one, row.serial.precomputed);
        if (row.parallel.plain > 0) {
            add(",parallel,precompute=no", Operation::decrypt_one, row.parallel.plain);
            add(",parallel", Operation::decrypt_one, row.parallel.precomputed);
        }
    }
}

} // namespace ciphertally::compare
