#include "app/gui/lab/count_steps.hpp"

#include "app/gui/lab/lectern.hpp"
#include "app/gui/parts/text.hpp"
#include "app/lab/decimals.hpp"
#include "app/text/words.hpp"
#include "crypto/schemes/ciphertexts.hpp"

#include <QHeaderView>

namespace ciphertally::gui {
namespace {

struct Steps {
    Q_DECLARE_TR_FUNCTIONS(Steps)
};

QLayout* not_yet(const QString& why) {
    return column({large_notice("not_yet", Tone::note, why), spring});
}

QLayout* number_line(const char* name, const QString& wording, const Integer& number) {
    return row(
        {{large_label(wording.arg(shown(lab::decimal(number, 44))), Look::heading, name), 1},
         copy_link(("copy_" + std::string(name)).c_str(), Steps::tr("Copy the number"), shown(lab::decimal(number)))});
}

/// With its equals sign, or nothing if it would not fit a line.
QString written_sum(const QStringList& terms) {
    constexpr int longest = 44;
    const QString sum = terms.join(" + ");
    return sum.isEmpty() || sum.size() > longest ? QString() : sum + " = ";
}

QString with_contest(const lab::CountWalk& walk, std::size_t contest, const Message& words) {
    const std::vector<Contest>& contests = walk.state().plan->definition().contests;
    return shown(contests.size() == 1 ? words.text() : contests[contest].name + ": " + words.text());
}

Cell digit_cell(const lab::CountWalk& walk, const lab::NamedDigit& digit) {
    return {with_contest(walk, digit.contest, digit.name)};
}

/// In the contests that this ciphertext holds.
QString vote_in_words(const lab::CountWalk& walk, const lab::Twins& twins) {
    constexpr int longest = 140;
    const Definition& definition = walk.state().plan->definition();
    const std::vector<lab::NamedDigit>& digits = walk.packing().digits();
    QStringList parts;
    for (const std::size_t i : contests_of(definition, twins.style)) {
        if (i >= digits.front().contest && i <= digits.back().contest) {
            parts << with_contest(walk, i, method_of(definition.contests[i])->in_words(twins.marks[i]));
        }
    }
    const QString words = parts.join("; ");
    return words.size() > longest ? words.left(longest) + "…" : words;
}

QString shape_of(const lab::CountWalk& walk, const Ciphertext& ciphertext) {
    const PublicKey& key = *walk.state().key;
    const bool has_forms = numbers_of(key, ciphertext).front().size() > 1;
    return Steps::tr("Under %1 a ciphertext is %2, stored in %3.")
        .arg(shown(walk.state().plan->choice().name),
             has_forms ? Steps::tr("%1 (a, b, c)").arg(shown(counted(ciphertext.size(), "quadratic form")))
                       : shown(counted(ciphertext.size(), "number")),
             bytes_text(static_cast<double>(ciphertext_size(key))));
}

bool has_weights(const lab::RunningProduct& running) {
    return std::ranges::any_of(running.first, [](const lab::Factor& factor) { return factor.weight != 1; });
}

Table* product_table(const PublicKey& key, const lab::RunningProduct& running) {
    std::vector<Cells> rows;
    rows.reserve(running.first.size() + 1);
    for (const lab::Factor& factor : running.first) {
        rows.push_back({{number_text(factor.number)},
                        {number_text(factor.weight)},
                        ciphertext_cell(key, factor.ciphertext),
                        ciphertext_cell(key, factor.product),
                        factor.vote ? integer_cell(*factor.vote) : Cell(),
                        factor.sum ? integer_cell(*factor.sum) : Cell()});
    }
    if (running.ballots > running.first.size()) {
        rows.push_back({{Steps::tr("%1 more").arg(number_text(running.ballots - running.first.size()))},
                        {},
                        {"…"},
                        ciphertext_cell(key, running.product),
                        {},
                        {}});
    }
    Table* table = large_table("product_table", Steps::tr("The running product"));
    table->fill({Steps::tr("Ballot"), Steps::tr("Weight"), Steps::tr("Its ciphertext"), Steps::tr("Product so far"),
                 Steps::tr("Made-up vote in it"), Steps::tr("Sum in the product")},
                std::move(rows), -1);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    const bool is_made_up = !running.first.empty() && running.first.front().vote;
    table->setColumnHidden(1, !has_weights(running));
    table->setColumnHidden(4, !is_made_up);
    table->setColumnHidden(5, !is_made_up);
    return table;
}

QString factors_in_full(const PublicKey& key, const lab::RunningProduct& running) {
    QString text = Steps::tr("ballot\tweight\tciphertext\tproduct\n");
    for (const lab::Factor& factor : running.first) {
        text += QString("%1\t%2\t%3\t%4\n")
                    .arg(factor.number)
                    .arg(factor.weight)
                    .arg(shown(lab::decimal(key, factor.ciphertext)), shown(lab::decimal(key, factor.product)));
    }
    return text + Steps::tr("all\t\t\t%1\n").arg(shown(lab::decimal(key, running.product)));
}

QWidget* product_verdict(const lab::RunningProduct& running) {
    const QString ballots = shown(counted(running.ballots, "ballot"));
    if (!running.equals_tally) {
        return large_notice(
            "product_verdict", Tone::note,
            Steps::tr("That is the product of %1 so far. The board has no tally yet to compare it with.").arg(ballots));
    }
    return *running.equals_tally
               ? large_notice("product_verdict", Tone::good,
                              Steps::tr("The product of %1, computed here, equals the tally on the board. Whether each "
                                        "ballot is valid is for an audit to check.")
                                  .arg(ballots))
               : large_notice(
                     "product_verdict", Tone::bad,
                     Steps::tr(
                         "The product of %1, computed here, DIFFERS from the tally on the board. Audit this board.")
                         .arg(ballots));
}

QString decrypted_by(const ElectionState& state) {
    if (!state.ceremony) {
        return Steps::tr("The key holder decrypted it to one number:");
    }
    if (state.shares.empty()) {
        return Steps::tr("The trustees put their key together and decrypted it to one number:");
    }
    std::vector<std::size_t> trustees;
    trustees.reserve(state.shares.size());
    for (const auto& share : state.shares) {
        trustees.push_back(share.first);
    }
    return Steps::tr("A share of the decryption came from %1. Together they give one number:")
        .arg(shown(trustees_called(state.ceremony->names(), trustees).text()));
}

} // namespace

QLayout* packing_step(const lab::CountWalk& walk, const lab::Twins& twins, QWidget* another) {
    const std::vector<lab::NamedDigit>& digits = walk.packing().digits();
    std::vector<Cells> rows;
    QStringList terms;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        const std::uint64_t mark = twins.packed.digits[i];
        if (mark > 0) {
            terms << QString("%1 × %2").arg(mark).arg(shown(lab::decimal(digits[i].place)));
        }
        rows.push_back({digit_cell(walk, digits[i]), number_cell(digits[i].base - 1), integer_cell(digits[i].place),
                        number_cell(mark), integer_cell(digits[i].place * mark)});
        for (Cell& cell : rows.back()) {
            cell.shade = mark > 0 ? Tone::note : Tone::plain;
        }
    }
    Table* table = large_table("packing_table", Steps::tr("The digits of a ballot"));
    table->fill({Steps::tr("Digit"), Steps::tr("Can reach"), Steps::tr("Place value"), Steps::tr("Mark"),
                 Steps::tr("Mark × place")},
                std::move(rows), 0);
    return column({large_label(Steps::tr("Each total is a digit of one number. Each place is worth one more than all "
                                         "lower digits can reach together, so no sum of ballots ever carries.")),
                   row({{large_label(Steps::tr("A made-up voter marks: %1").arg(vote_in_words(walk, twins)),
                                     Look::strong, "made_up_vote"),
                         1},
                        another}),
                   number_line("packed", Steps::tr("Packed: m = ") + written_sum(terms) + "%1", twins.packed.number),
                   {table, 1}});
}

QLayout* encryption_step(const lab::CountWalk& walk, const lab::Twins& twins, QWidget* another) {
    if (twins.ciphertexts.empty()) {
        return not_yet(Steps::tr("This election has no key yet, so nothing can be encrypted."));
    }
    const PublicKey& key = *walk.state().key;
    const bool are_cast = !twins.ballots.empty();
    const auto twin = [&](const char* name, std::size_t i, const QString& voter) {
        return ciphertext_card(name, are_cast ? Steps::tr("Ballot %1 of the board").arg(twins.ballots[i]) : voter, key,
                               twins.ciphertexts[i]);
    };
    const bool differ = twins.ciphertexts[0] != twins.ciphertexts[1];
    return column(
        {large_label(Steps::tr("The number is encrypted under the election's public key, with random values that are "
                               "drawn afresh and then forgotten.")),
         row({{large_label(Steps::tr("Two made-up voters both mark: %1").arg(vote_in_words(walk, twins)), Look::strong),
               1},
              another}),
         number_line("twins_packed", Steps::tr("Both encrypt m = %1"), twins.packed.number),
         row({{twin("first_twin", 0, Steps::tr("The first voter's")), 1},
              {twin("second_twin", 1, Steps::tr("The second voter's")), 1}}),
         large_notice("twins_verdict", differ ? Tone::good : Tone::bad,
                      differ ? Steps::tr("The votes are equal, and the ciphertexts differ.")
                             : Steps::tr("The two ciphertexts are the same.")),
         large_label(shape_of(walk, twins.ciphertexts[0]) +
                         (are_cast ? QString() : Steps::tr(" These two were made just now, and are not on the board.")),
                     Look::quiet),
         spring});
}

QLayout* product_step(const lab::CountWalk& walk, const lab::RunningProduct& running) {
    if (running.ballots == 0 && !running.equals_tally) {
        return not_yet(Steps::tr("The board has no ballots to multiply yet."));
    }
    QString lesson =
        Steps::tr("Multiplying two ciphertexts adds the numbers inside them, and takes no key. No ballot is opened.");
    if (has_weights(running)) {
        lesson += Steps::tr(" Each is first raised to the power of its weight.");
    }
    if (walk.state().plan->definition().revote) {
        lesson += Steps::tr(" Only a voter's latest ballot counts.");
    }
    const PublicKey& key = *walk.state().key;
    return column(
        {large_label(lesson),
         {product_table(key, running), 1},
         row({{product_verdict(running), 1},
              copy_link("copy_factors", Steps::tr("Copy the table in full"), factors_in_full(key, running))})});
}

QLayout* decryption_step(const lab::CountWalk& walk) {
    const ElectionState& state = walk.state();
    if (state.phase < Phase::tallied) {
        return not_yet(Steps::tr("There is no tally yet. When voting closes, the product of the ballots goes on the "
                                 "board, and only that will be decrypted."));
    }
    QBoxLayout* screen =
        column({large_label(Steps::tr("Only the tally is decrypted. The count needs no ballot to be opened.")),
                ciphertext_card("tally", Steps::tr("The tally on the board"), *state.key, state.tally[walk.part()])});
    if (const std::optional<lab::PackedNumber> sum = walk.decrypted()) {
        screen->addWidget(large_label(decrypted_by(state), Look::body, "decrypted_by"));
        screen->addLayout(number_line("decrypted", Steps::tr("M = %1"), sum->number));
        screen->addWidget(large_notice(
            "decryption_verdict", Tone::good,
            Steps::tr("The board's proof that the tally holds this number has been checked here, with no secret.")));
    } else {
        screen->addWidget(large_notice("not_yet", Tone::note, Steps::tr("It has not been decrypted yet.")));
    }
    screen->addStretch();
    return screen;
}

QLayout* digits_step(const lab::CountWalk& walk) {
    const std::optional<lab::PackedNumber> sum = walk.decrypted();
    if (!sum) {
        return not_yet(Steps::tr("The totals can be read off once the tally is decrypted."));
    }
    const std::vector<lab::NamedDigit>& digits = walk.packing().digits();
    std::vector<Cells> rows;
    for (const lab::Division& division : lab::read_off(sum->number, digits)) {
        const lab::NamedDigit& digit = digits[rows.size()];
        rows.push_back({digit_cell(walk, digit), integer_cell(division.before), number_cell(digit.base),
                        integer_cell(division.after), number_cell(division.digit)});
        rows.back().back().shade = Tone::good;
    }
    Table* table = large_table("digits_table", Steps::tr("The totals"));
    table->fill({Steps::tr("Digit"), Steps::tr("What is left"), Steps::tr("Divided by"), Steps::tr("Quotient"),
                 Steps::tr("Remainder: the total")},
                std::move(rows), 0);
    return column({large_label(Steps::tr(
                       "M is a sum of packed votes, so its digits are the totals. Divide by the size of each digit "
                       "in turn: the remainder is its total, and the quotient goes on to the next line.")),
                   number_line("sum", Steps::tr("M = %1"), sum->number),
                   {table, 1}});
}

} // namespace ciphertally::gui
