#include "app/import/cast_votes/table/cells.hpp"

#include "app/import/tables/clues.hpp"
#include "app/import/tables/headings.hpp"
#include "app/input/numbers.hpp"
#include "app/text/names.hpp"

#include <algorithm>
#include <array>

namespace ciphertally::input {
namespace {

constexpr std::string_view ranking_words = "rank ranking preference pref place priority rang platz präferenz priorität "
                                           "préférence preferencia preferenza voorkeur miejsce";
constexpr std::string_view choice_words =
    "choice pick wahl wunsch choix vœu voeu opción opcion elección scelta keuze escolha opção wybór";

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

std::optional<std::uint64_t> value_among(std::string_view cell, std::string_view ones, std::string_view zeros) {
    if (cell.empty() || cell.size() > 16 || looks_numeric(cell)) {
        return std::nullopt;
    }
    std::string word = folded_name(cell);
    std::erase(word, ' ');
    return is_among(word, ones)    ? std::optional<std::uint64_t>(1)
           : is_among(word, zeros) ? std::optional<std::uint64_t>(0)
                                   : std::nullopt;
}

std::uint64_t ordinal_of(std::string_view word) {
    static constexpr auto ordinals = std::to_array<std::string_view>(
        {"first erste erster premier première primera primer prima eerste primeira",
         "second zweite zweiter deuxième segunda segundo seconda tweede",
         "third dritte dritter troisième tercera tercer terza derde terceira",
         "fourth vierte vierter quatrième cuarta quarta vierde", "fifth fünfte fünfter cinquième quinta vijfde",
         "sixth", "seventh", "eighth", "ninth", "tenth"});
    const auto found = std::ranges::find_if(ordinals, [&](std::string_view list) { return is_among(word, list); });
    return found == ordinals.end() ? 0 : 1 + (found - ordinals.begin());
}

bool ends_in_entity(std::string_view text) {
    const auto ends_in = [&](std::string_view entity) { return text.ends_with(entity); };
    return std::ranges::any_of(std::array{"&amp", "&lt", "&gt", "&quot", "&nbsp", "&#39", "&#039"}, ends_in);
}

struct Word {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string key;
};

/// Runs of digits and runs of letters. A capital starts a word in "FirstChoice".
std::vector<Word> words_in(std::string_view text) {
    const auto is_small = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    const auto is_capital = [](char byte) { return byte >= 'A' && byte <= 'Z'; };
    const auto is_letter = [&](char byte) {
        return is_small(byte) || is_capital(byte) || static_cast<unsigned char>(byte) >= 0x80;
    };
    const auto go_together = [&](char one, char next) {
        return is_digit(one) ? is_digit(next)
                             : is_letter(one) && is_letter(next) && !(is_small(one) && is_capital(next));
    };
    std::vector<Word> words;
    for (std::size_t begin = 0, end = 1; begin < text.size() && text.size() <= most_name_bytes; begin = end++) {
        while (end < text.size() && go_together(text[end - 1], text[end])) {
            ++end;
        }
        if (is_digit(text[begin]) || is_letter(text[begin])) {
            words.push_back({begin, end, folded_name(text.substr(begin, end - begin))});
        }
    }
    return words;
}

/// What stood around a place, without the signs that set it off and the number that a tabulator gives each column.
std::string joined(std::string_view before, std::string_view after) {
    const std::size_t bracket = after.rfind('(');
    if (bracket != std::string_view::npos && after.find_first_not_of("0123456789", bracket + 1) == after.size() - 1) {
        after = after.substr(0, bracket);
    }
    before = before.substr(0, before.find_last_not_of(" -_:#[(,.") + 1);
    after = trimmed(after.substr(std::min(after.find_first_not_of(" -_:]),.?"), after.size())));
    return std::string(before) + (before.empty() || after.empty() ? "" : " ") + std::string(after);
}

} // namespace

std::optional<std::uint64_t> tick_in(std::string_view cell) {
    return value_among(cell, "x true ✓ ✔ ☑", "false - ☐");
}

std::optional<std::uint64_t> yes_or_no_in(std::string_view cell) {
    const auto tick = tick_in(cell);
    return tick ? tick
                : value_among(cell, "yes y ja oui sí si sì sim tak wahr vrai verdadero checked selected on approve",
                              "no n nein non nee nej nie não falsch faux falso unchecked notselected off disapprove");
}

std::optional<std::uint64_t> number_in(std::string_view cell) {
    return decimal_whole_number(without_zero_fraction(cell.substr(0, std::min(cell.find(" ("), cell.find(" - ")))));
}

std::optional<std::uint64_t> rank_in(std::string_view cell) {
    if (const auto number = number_in(cell); number || (looks_numeric(cell) && !cell.ends_with('.'))) {
        return number;
    }
    const auto place = place_in(cell.substr(0, cell.find('(')));
    return place && place->rest.empty() ? std::optional(place->number) : std::nullopt;
}

bool is_no_answer(std::string_view cell) {
    return value_among(cell,
                       "n/a #n/a na nan null - noopinion noanswer nopreference unranked notranked skipped "
                       "blank undervote keineantwort keinemeinung sansopinion sinopinión",
                       "")
               .has_value() ||
           cell == "-99";
}

bool is_unsubmitted(std::string_view cell) {
    return cell.empty() || cell == "0" || yes_or_no_in(cell) == 0U ||
           value_among(cell, "preview surveypreview test surveytest spam", "");
}

bool is_timestamp(std::string_view cell) {
    return is_date_and_time(cell) && std::ranges::count(cell, ':') >= 2 && std::ranges::count_if(cell, is_digit) >= 9;
}

bool is_date_and_time(std::string_view cell) {
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(cell, is_digit));
    return digits >= 7 && is_digit(cell[0]) && cell.find(':') != std::string_view::npos && cell.size() <= digits + 20;
}

bool spells(std::string_view cell, std::string_view word) {
    return cell.size() <= word.size() + 1 && (cell.ends_with("te") || cell.ends_with("TE")) &&
           heading_key(cell) == word;
}

std::optional<Place> place_in(std::string_view text) {
    const std::vector<Word> words = words_in(text);
    const auto is_at = [&](std::size_t i, std::string_view list) {
        return i < words.size() && is_among(words[i].key, list);
    };
    const auto names_places = [&](std::size_t i) { return is_at(i, ranking_words) || is_at(i, choice_words); };
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto digits = words[i].key.size() <= 2 ? decimal_whole_number(words[i].key) : std::nullopt;
        const std::uint64_t number = digits ? *digits : ordinal_of(words[i].key);
        const bool has_ending =
            digits && is_at(i + 1, "st nd rd th er re ère e ème de º ª") && words[i + 1].begin == words[i].end;
        const bool is_ordinal = !digits || has_ending || text.substr(words[i].end).starts_with('.');
        std::size_t first = i;
        std::size_t last = has_ending ? i + 1 : i;
        if ((is_ordinal || i == 0) && names_places(last + 1)) {
            ++last;
        } else if (i > 0 && names_places(i - 1)) {
            --first;
            last += is_at(last + 1, "of") && last + 2 < words.size() ? 2 : 0;
        } else if ((i > 0 && digits) || last + 1 < words.size()) {
            continue;
        }
        if (number > 0) {
            return Place{static_cast<std::uint32_t>(number),
                         is_ordinal || is_at(first, ranking_words) || is_at(last, ranking_words),
                         joined(text.substr(0, words[first].begin), text.substr(words[last].end))};
        }
    }
    return std::nullopt;
}

bool could_be_a_name(std::string_view heading) {
    return heading.find_first_of("?0123456789") == std::string_view::npos && std::ranges::count(heading, ' ') < 3;
}

bool speaks_of_ranking(std::string_view heading) {
    return has_word(
        heading,
        "rank ranked ranking order preference preferences rangfolge reihenfolge classez classement ordre ordene orden");
}

std::vector<std::string_view> items_in(std::string_view cell, char separator) {
    std::string marked(cell);
    int depth = 0;
    bool in_tag = false;
    for (std::size_t at = 0; at < cell.size(); ++at) {
        depth = std::max(0, depth + (cell[at] == '(' ? 1 : 0) - (cell[at] == ')' ? 1 : 0));
        const bool in_number = at > 0 && at + 3 < cell.size() && is_digit(cell[at - 1]) &&
                               std::ranges::all_of(cell.substr(at + 1, 3), is_digit);
        const bool binds = (cell[at] == ',' && (depth > 0 || in_number)) || (cell[at] == '>' && in_tag) ||
                           (cell[at] == ';' && ends_in_entity(cell.substr(0, at)));
        in_tag = (cell[at] == '<' && cell.substr(at + 1, 1).find_first_of(" 0123456789") != 0) ||
                 (in_tag && cell[at] != '>');
        const bool is_shaft = separator == '>' && cell.substr(at).starts_with("->");
        marked[at] = binds ? '_' : is_shaft ? ' ' : cell[at];
    }
    std::vector<std::string_view> items = list_items(marked, separator);
    for (std::string_view& item : items) {
        item = cell.substr(item.data() - marked.data(), item.size());
    }
    return items;
}

} // namespace ciphertally::input
