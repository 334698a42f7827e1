#include "crypto/classgroup/class_group.hpp"
#include "crypto/schemes/laboratory.hpp"

namespace ciphertally {
namespace {

void require_elements(const PublicKey& key, std::size_t count) {
    if (count != key.groups().size()) {
        throw Error(ErrorCode::malformed, "the ciphertext has the wrong number of elements: " + std::to_string(count) +
                                              ", where this key's have " + std::to_string(key.groups().size()));
    }
}

Element encodable_form(const classgroup::ClassGroup& group, const Numbers& numbers) {
    require(numbers.size() == 3, ErrorCode::malformed, "a form has three numbers, a, b and c");
    const classgroup::Form form{numbers[0], numbers[1], numbers[2]};
    require(form.b * form.b - 4 * form.a * form.c == group.discriminant(), ErrorCode::malformed,
            "a form is not of the key's discriminant");
    require(form.a > 0 && form.is_reduced(), ErrorCode::malformed, "a form is not reduced");
    return {form.a, form.b};
}

Element encodable_number(const Group& group, const Numbers& numbers) {
    require(numbers.size() == 1, ErrorCode::malformed, "an element of this group is one number");
    require(numbers[0] >= 0 && bit_length(numbers[0]) <= 8 * group.encoded_size(), ErrorCode::malformed,
            "the number is out of range");
    return {numbers[0]};
}

} // namespace

Numbers numbers_of(const Group& group, const Element& element) {
    if (const auto* forms = dynamic_cast<const classgroup::ClassGroup*>(&group)) {
        return {element.a, element.b, classgroup::form_of(element, forms->discriminant()).c};
    }
    return {element.a};
}

std::vector<Numbers> numbers_of(const PublicKey& key, const Ciphertext& ciphertext) {
    require_elements(key, ciphertext.size());
    std::vector<Numbers> elements;
    elements.reserve(ciphertext.size());
    for (const GroupPointer& group : key.groups()) {
        elements.push_back(numbers_of(*group, ciphertext[elements.size()]));
    }
    return elements;
}

Element element_from(const Group& group, const Numbers& numbers) {
    const auto* forms = dynamic_cast<const classgroup::ClassGroup*>(&group);
    return group.decode(
        group.encode(forms != nullptr ? encodable_form(*forms, numbers) : encodable_number(group, numbers)));
}

Ciphertext ciphertext_from(const PublicKey& key, std::span<const Numbers> elements) {
    require_elements(key, elements.size());
    Ciphertext ciphertext;
    ciphertext.reserve(elements.size());
    for (const GroupPointer& group : key.groups()) {
        try {
            ciphertext.push_back(element_from(*group, elements[ciphertext.size()]));
        } catch (const Error& error) {
            throw Error(ErrorCode::malformed, "element " + std::to_string(ciphertext.size() + 1) +
                                                  " of the ciphertext is not in this key's group: " + error.what());
        }
    }
    return ciphertext;
}

} // namespace ciphertally
