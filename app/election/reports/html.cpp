#include "app/election/reports/document.hpp"
#include "app/text/escaping.hpp"

#include <array>
#include <fmt/format.h>

namespace ciphertally::doc {
namespace {

constexpr std::string_view page_start = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
)";

constexpr std::string_view page_style = R"(
<style>
body { font: 11pt/1.45 sans-serif; color: #1a1a1a; background: #fff; max-width: 52em; margin: 2em auto; padding: 0 1em;
  print-color-adjust: exact; -webkit-print-color-adjust: exact; overflow-wrap: break-word; }
h1 { margin-bottom: 0; }
h2 { margin-top: 1.6em; }
h2, h3, p:has(+ div) { break-after: avoid; }
p { margin: .5em 0; }
p.main, p.good, p.warning, p.bad, .strong, th { font-weight: bold; }
p.faint, .subtitle { color: #555; }
p.good { color: #14632b; }
p.warning { color: #755100; }
p.bad { color: #a4141c; }
.table { overflow-x: auto; margin: .8em 0; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: .3em .6em; border-bottom: 1px solid #ccc; }
tr { break-inside: avoid; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.number, .label { white-space: nowrap; width: 1%; }
.code { font-family: monospace; }
.bar { width: 35%; min-width: 4em; vertical-align: middle; }
td.main { background: #dbe7f8; } td.faint { background: #eee; } td.good { background: #d9f0de; }
td.warning { background: #faeec8; } td.bad { background: #f9dedf; }
.track { display: flex; height: .9em; background: #eee; outline: 1px solid #ccc; }
.track span + span { box-shadow: inset 1px 0 #fff; }
span.main { background: #2a63b8; } span.faint { background: #999; } span.good { background: #238040; }
span.warning { background: #d29a12; } span.bad { background: #b8323a; }
.signatures { display: flex; flex-wrap: wrap; gap: 0 8%; break-inside: avoid; }
.signatures p { width: 46%; margin-top: 4em; border-top: 1px solid; color: #555; }
@page { margin: 18mm; }
@media print { body { margin: 0; max-width: none; font-size: 10pt; } .table { overflow: visible; } }
</style>
</head>
<body>
)";

std::string_view class_of(Ink ink) {
    return std::array{"", "main", "faint", "good", "warning", "bad"}.at(static_cast<std::size_t>(ink));
}

/// The only way that text gets into the page.
std::string harmless(std::string_view text) {
    return html_escaped(printable(text));
}

std::string element(std::string_view tag, std::string_view text, std::string_view style = {}) {
    return fmt::format("<{0}{1}>{2}</{0}>", tag, style.empty() ? "" : fmt::format(R"( class="{}")", style),
                       harmless(text));
}

std::string html_of(const Cell& cell, std::string_view tag) {
    if (cell.kind == Cell::Kind::bar && tag == "td") {
        std::string pieces;
        for (const Stretch& piece : cell.bar) {
            pieces += fmt::format(R"(<span class="{}" style="width:{:.2f}%"></span>)", class_of(piece.ink),
                                  100 * piece.share);
        }
        return fmt::format(R"(<td class="bar"><div class="track" role="img" aria-label="{}">{}</div></td>)",
                           harmless(cell.text), pieces);
    }
    std::string style = std::array{"words", "label", "number", "code", "bar"}.at(static_cast<std::size_t>(cell.kind));
    style.append(cell.is_strong ? " strong" : "")
        .append(cell.shade == Ink::plain ? "" : " ")
        .append(class_of(cell.shade));
    return element(tag, cell.text, style);
}

std::string html_of(const Row& row, std::string_view tag) {
    std::string html = "<tr>";
    for (const Cell& cell : row) {
        html += html_of(cell, tag);
    }
    return html + "</tr>\n";
}

std::string html_of(const Table& table) {
    std::string html = "<div class=\"table\"><table>\n";
    if (!table.headings.empty()) {
        html += "<thead>" + html_of(table.headings, "th") + "</thead>\n";
    }
    for (const Row& row : table.rows) {
        html += html_of(row, "td");
    }
    return html + "</table></div>";
}

std::string html_of(const Heading& heading) {
    return element(heading.level == 1 ? "h2" : "h3", heading.text);
}

std::string html_of(const Paragraph& paragraph) {
    return element("p", paragraph.text, class_of(paragraph.ink));
}

std::string html_of(const Signatures& signatures) {
    std::string html = R"(<div class="signatures">)";
    for (const std::string& caption : signatures.captions) {
        html += element("p", caption);
    }
    return html + "</div>";
}

} // namespace

std::string to_html(const Document& document) {
    std::string html = std::string(page_start) + element("title", document.title) + std::string(page_style) +
                       element("h1", document.title) + element("p", document.subtitle, "subtitle") + "\n";
    for (const Block& block : document.blocks) {
        html += std::visit([](const auto& part) { return html_of(part); }, block) + "\n";
    }
    return html + "</body>\n</html>\n";
}

} // namespace ciphertally::doc
