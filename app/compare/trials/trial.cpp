#include "app/compare/trial.hpp"

#include "app/model/limits.hpp"
#include "app/text/words.hpp"

#include <algorithm>
#include <set>

namespace ciphertally {
namespace {

struct OperationWords {
    Operation operation;
    std::string_view name;
    std::string_view meaning;
};

constexpr std::array<OperationWords, 11> operation_words = {{
    {Operation::keygen, "keygen", "Generate a key"},
    {Operation::encrypt, "encrypt", "Encrypt"},
    {Operation::encrypt_one, "encrypt-one", "Encrypt, one at a time"},
    {Operation::add, "add", "Add two ciphertexts"},
    {Operation::scale, "scale", "Scale a ciphertext"},
    {Operation::decrypt, "decrypt", "Decrypt"},
    {Operation::decrypt_one, "decrypt-one", "Decrypt, one at a time"},
    {Operation::ballot, "ballot", "Make a ballot"},
    {Operation::verify, "verify", "Verify a ballot"},
    {Operation::compose, "compose", "Compose two forms"},
    {Operation::compose_one, "compose-one", "Compose, one at a time"},
}};

const OperationWords& words_of(Operation operation) {
    return *std::ranges::find(operation_words, operation, &OperationWords::operation);
}

void require_in_range(const Comparison& comparison) {
    require(!comparison.schemes.empty() && !comparison.levels.empty() && !comparison.message_bits.empty() &&
                !comparison.operations.empty(),
            ErrorCode::invalid_input, "choose at least one scheme, security level, message size and operation");
    if (std::ranges::max(comparison.message_bits) > most_message_bits) {
        throw Error(ErrorCode::invalid_input, "a message can have at most " + counted(most_message_bits, "bit"));
    }
    if (comparison.options == 0 || comparison.options > limits::options) {
        throw Error(ErrorCode::invalid_input, "a ballot has from 1 to " + counted(limits::options, "option"));
    }
    if (comparison.voters == 0 || comparison.voters > limits::voters) {
        throw Error(ErrorCode::invalid_input, "an election has from 1 to " + counted(limits::voters, "voter"));
    }
}

} // namespace

std::vector<Operation> all_operations() {
    std::vector<Operation> operations(operation_words.size());
    std::ranges::transform(operation_words, operations.begin(), &OperationWords::operation);
    return operations;
}

std::vector<Operation> usual_operations() {
    return {Operation::keygen,  Operation::encrypt, Operation::add,
            Operation::decrypt, Operation::ballot,  Operation::verify};
}

std::string_view name_of(Operation operation) {
    return words_of(operation).name;
}

std::string_view meaning_of(Operation operation) {
    return words_of(operation).meaning;
}

Operation parse_operation(std::string_view name) {
    std::vector<std::string> names;
    for (const OperationWords& words : operation_words) {
        if (words.name == name) {
            return words.operation;
        }
        names.emplace_back(words.name);
    }
    throw Error(ErrorCode::invalid_input, "there is no operation " + in_quotes(name) + "; there are " + listed(names));
}

std::vector<Trial> trials_of(const Comparison& comparison) {
    require_in_range(comparison);
    std::vector<Trial> trials;
    std::set<std::tuple<std::string, std::size_t, std::size_t, Operation>> seen;
    const auto add = [&](const Choice& choice, std::size_t bits, bool on_ballots) {
        for (const Operation operation : comparison.operations) {
            if (uses_ballots(operation) == on_ballots &&
                seen.emplace(choice.text(), choice.security, bits, operation).second) {
                trials.push_back({choice, operation, bits, comparison.options, std::nullopt, comparison.voters});
            }
        }
    };
    for (const std::size_t level : comparison.levels) {
        for (const std::string& scheme : comparison.schemes) {
            const Choice choice = parse_choice(scheme, level);
            for (const std::size_t bits : comparison.message_bits) {
                add(choice, bits, false);
            }
            add(choice, usual_message_bits, true);
        }
    }
    return trials;
}

} // namespace ciphertally
