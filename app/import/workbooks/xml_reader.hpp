#pragma once

#include "app/input/byte_source.hpp"

#include <cstdint>
#include <vector>

struct XML_ParserStruct;

namespace ciphertally::input {

/// An element as it opens, or a piece of text. Names have lost their prefixes.
struct XmlNode {
    std::size_t depth = 0; ///< 1 for the root.
    std::string name;      ///< Empty for text.
    std::string text;
    std::vector<std::pair<std::string, std::string>> attributes;

    /// Empty if there is none.
    [[nodiscard]] std::string_view attribute(std::string_view key) const;
    [[nodiscard]] std::uint64_t number(std::string_view key, std::uint64_t fallback) const;
};

/// Streams a part of a workbook, in bounded memory. It stays on the thread that made it.
class XmlReader {
public:
    /// No source reads as a part without nodes.
    explicit XmlReader(ByteSource bytes);
    XmlReader(const XmlReader&) = delete;
    XmlReader& operator=(const XmlReader&) = delete;
    ~XmlReader();

    /// The next node inside the open element of that depth, or null at its end. It lasts until the next call.
    [[nodiscard]] const XmlNode* next(std::size_t inside = 0);

    /// Whether next() would give null.
    [[nodiscard]] bool is_at_end(std::size_t inside);

    /// As next(), passing over all but the elements of that name.
    [[nodiscard]] const XmlNode* find(std::string_view name, std::size_t inside = 0);

    /// The rest of the text inside the open element of that depth.
    [[nodiscard]] std::string text(std::size_t inside);

private:
    void parse_block();
    XmlNode& add_node();
    void open_element(const char* name, const char** attributes);

    ByteSource bytes_;
    XML_ParserStruct* parser_;
    std::vector<XmlNode> nodes_; ///< Those of one block. Their storage serves again for the next.
    std::size_t blocks_ = 0;
    std::size_t parsed_ = 0;
    std::size_t taken_ = 0;
    std::size_t depth_ = 0;
};

/// Appends to the text of a cell, which must stay within the limit.
void extend_cell(std::string& cell, std::string_view more);

} // namespace ciphertally::input
