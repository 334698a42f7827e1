#pragma once

#include <string>
#include <variant>
#include <vector>

// What a report says, apart from how it looks: the same blocks become HTML, a PDF and a view in the window. All their
// text is plain, and each of those makes it harmless in its own way.

namespace ciphertally {
class Progress;
}

namespace ciphertally::doc {

/// Colours by meaning. No meaning rests on colour alone.
enum class Ink { plain, main, faint, good, warning, bad };

/// One piece of a bar.
struct Stretch {
    double share = 0; ///< Of the bar's whole track.
    Ink ink = Ink::main;
};

struct Cell {
    enum class Kind {
        words,  ///< It may wrap.
        label,  ///< It stays on one line.
        number, ///< Likewise, and stands to the right.
        code,   ///< In a fixed-width font; it may wrap at spaces.
        bar,    ///< Its text is for those who cannot see it.
    };

    std::string text;
    Kind kind = Kind::words;
    bool is_strong = false;
    Ink shade = Ink::plain; ///< Of the background.
    std::vector<Stretch> bar;
};

using Row = std::vector<Cell>;

struct Table {
    Row headings; ///< May be empty. They stand again on each page that the table runs onto.
    std::vector<Row> rows;
};

struct Heading {
    std::string text;
    int level = 1; ///< 1 for a part of the document, and 2 within one.
};

struct Paragraph {
    std::string text;
    Ink ink = Ink::plain; ///< Any but plain and faint is also set in bold.
};

/// A line to sign on for each caption.
struct Signatures {
    std::vector<std::string> captions;
};

using Block = std::variant<Heading, Paragraph, Table, Signatures>;
using Blocks = std::vector<Block>;

struct Document {
    std::string title;
    std::string subtitle;
    Blocks blocks;
};

inline void append(Blocks& blocks, const Blocks& more) {
    blocks.insert(blocks.end(), more.begin(), more.end());
}

/// One page that needs no other file, and prints well.
[[nodiscard]] std::string to_html(const Document& document);

/// What the module of app/pdf offers to a program without Qt.
using PdfWriter = void(const Document& document, Progress& progress, std::string& pdf);

} // namespace ciphertally::doc
