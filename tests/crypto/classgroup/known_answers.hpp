#pragma once

#include "crypto/arithmetic/group.hpp"
#include "tests/support/files.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace ciphertally::testing {

inline std::vector<nlohmann::json> known_answers(const char* name) {
    std::ifstream file(tests_folder() / "vectors" / name);
    std::vector<nlohmann::json> rows;
    for (std::string line; std::getline(file, line);) {
        rows.push_back(nlohmann::json::parse(line));
    }
    return rows;
}

inline Integer integer_in(const nlohmann::json& text) {
    return Integer(text.get<std::string>());
}

inline Element form_in(const nlohmann::json& coefficients) {
    return {integer_in(coefficients[0]), integer_in(coefficients[1])};
}

} // namespace ciphertally::testing
