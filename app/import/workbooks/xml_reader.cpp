#include "app/import/workbooks/xml_reader.hpp"

#include "app/import/workbooks/package.hpp"
#include "app/import/workbooks/workbook_limits.hpp"
#include "app/input/numbers.hpp"
#include "app/input/refusal.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <expat.h>
#include <malloc.h>

namespace ciphertally::input {
namespace {

// Expat keeps every open element, every distinct name and the whole of a tag, so one ration bounds them all.
thread_local std::size_t parser_bytes_held = 0;

void* resize_rationed(void* block, std::size_t size) {
    const std::size_t others = parser_bytes_held - malloc_usable_size(block);
    void* resized = others + size > workbook_limits::parser_bytes ? nullptr : std::realloc(block, size);
    if (resized != nullptr) {
        parser_bytes_held = others + malloc_usable_size(resized);
    }
    return resized;
}

void free_rationed(void* block) {
    parser_bytes_held -= malloc_usable_size(block);
    std::free(block);
}

constexpr XML_Memory_Handling_Suite rationed_memory{[](std::size_t size) { return resize_rationed(nullptr, size); },
                                                    resize_rationed, free_rationed};

std::string_view local_name(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

} // namespace

std::string_view XmlNode::attribute(std::string_view key) const {
    const auto found = std::ranges::find_if(attributes, [&](const auto& pair) { return pair.first == key; });
    return found == attributes.end() ? std::string_view() : found->second;
}

std::uint64_t XmlNode::number(std::string_view key, std::uint64_t fallback) const {
    const std::string_view value = attribute(key);
    const auto whole = value.empty() ? fallback : decimal_whole_number(value);
    if (!whole) {
        refuse_damaged(in_quotes(value) + " stands for a number");
    }
    return *whole;
}

XmlReader::XmlReader(ByteSource bytes)
    : bytes_(std::move(bytes)), parser_(XML_ParserCreate_MM(nullptr, &rationed_memory, nullptr)) {
    if (parser_ == nullptr) {
        throw std::bad_alloc();
    }
    XML_SetUserData(parser_, this);
    XML_SetElementHandler(
        parser_,
        [](void* self, const char* name, const char** attributes) {
            static_cast<XmlReader*>(self)->open_element(name, attributes);
        },
        [](void* self, const char* /*name*/) { --static_cast<XmlReader*>(self)->depth_; });
    XML_SetCharacterDataHandler(parser_, [](void* self, const char* text, int size) {
        static_cast<XmlReader*>(self)->add_node().text.assign(text, static_cast<std::size_t>(size));
    });
    // No workbook has a document type, whose entities and default attributes would multiply its size.
    XML_SetStartDoctypeDeclHandler(parser_, [](void* self, const char*, const char*, const char*, int) {
        XML_StopParser(static_cast<XmlReader*>(self)->parser_, XML_FALSE);
    });
}

XmlReader::~XmlReader() {
    XML_ParserFree(parser_);
}

bool XmlReader::is_at_end(std::size_t inside) {
    while (taken_ == parsed_ && bytes_) {
        parse_block();
    }
    return taken_ == parsed_ || nodes_[taken_].depth <= inside;
}

const XmlNode* XmlReader::next(std::size_t inside) {
    return is_at_end(inside) ? nullptr : &nodes_[taken_++];
}

const XmlNode* XmlReader::find(std::string_view name, std::size_t inside) {
    const XmlNode* node = next(inside);
    while (node != nullptr && node->name != name) {
        node = next(inside);
    }
    return node;
}

std::string XmlReader::text(std::size_t inside) {
    std::string all;
    while (const XmlNode* node = next(inside)) {
        extend_cell(all, node->text);
    }
    return all;
}

void XmlReader::parse_block() {
    std::array<char, 1U << 16> block{};
    const std::size_t size = bytes_(block);
    // Each node keeps the room of the largest that it has held.
    if (++blocks_ % 16 == 0) {
        nodes_.clear();
    }
    parsed_ = taken_ = 0;
    if (XML_Parse(parser_, block.data(), static_cast<int>(size), size == 0 ? 1 : 0) != XML_STATUS_OK) {
        const XML_Error error = XML_GetErrorCode(parser_);
        refuse_damaged(error == XML_ERROR_NO_MEMORY ? "its XML is nested too deeply, or has too long a tag"
                       : error == XML_ERROR_ABORTED ? "its XML has a document type"
                                                    : XML_ErrorString(error));
    }
    if (size == 0) {
        bytes_ = nullptr;
    }
}

XmlNode& XmlReader::add_node() {
    XmlNode& node = parsed_ < nodes_.size() ? nodes_[parsed_] : nodes_.emplace_back();
    ++parsed_;
    node.depth = depth_ + 1;
    node.name.clear();
    node.text.clear();
    node.attributes.clear();
    return node;
}

void XmlReader::open_element(const char* name, const char** attributes) {
    XmlNode& node = add_node();
    node.name = local_name(name);
    for (; *attributes != nullptr; attributes += 2) {
        node.attributes.emplace_back(local_name(attributes[0]), attributes[1]);
    }
    ++depth_;
}

void extend_cell(std::string& cell, std::string_view more) {
    check_limit(cell.size() + more.size(), workbook_limits::cell_bytes, "bytes in a cell");
    cell += more;
}

} // namespace ciphertally::input
