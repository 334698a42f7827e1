#include "app/election/trustees/trustee_files.hpp"

#include "app/election/board/entries/lines.hpp"
#include "app/text/reasons/trustees.hpp"

namespace ciphertally {
namespace {

constexpr std::string_view reply_magic = "CTREPLY";
constexpr std::uint8_t letter_version = 1;

Bytes copy_of(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

void read_version(Reader& reader) {
    require(reader.u8() == letter_version, ErrorCode::invalid_input, reason::newer_file);
}

void read_letters(std::string_view line, Packet& packet) {
    Bytes bytes;
    try {
        bytes = letters_on(line);
    } catch (const Error&) {
        reject(reason::packet_damaged());
    }
    Reader reader(bytes);
    read_version(reader);
    packet.rehearsal = copy_of(reader.sized());
    for (std::size_t count = reader.u8(); count > 0; --count) {
        packet.envelopes.push_back({reader.u8(), reader.u8(), copy_of(reader.sized())});
    }
    reader.finish();
}

} // namespace

Bytes Reply::encode() const {
    Writer writer;
    writer.raw(bytes_of(reply_magic)).u8(letter_version).raw(ceremony).u8(static_cast<std::uint8_t>(message.act));
    writer.u8(message.trustee).sized(message.data).raw(message.signature).u8(envelopes.size());
    for (const Bytes& envelope : envelopes) {
        writer.sized(envelope);
    }
    return writer.bytes();
}

Reply Reply::decode(ByteView bytes) {
    require(text_of(bytes).starts_with(reply_magic), ErrorCode::invalid_input, reason::not_a_reply);
    Reader reader(bytes.subspan(reply_magic.size()));
    read_version(reader);
    Reply reply{reader.array<32>()};
    const std::uint8_t act = reader.u8();
    require(act <= static_cast<std::uint8_t>(TrusteeAct::opening), ErrorCode::malformed, reason::reply_damaged);
    reply.message.act = static_cast<TrusteeAct>(act);
    reply.message.trustee = reader.u8();
    reply.message.data = copy_of(reader.sized());
    reply.message.signature = reader.array<64>();
    reply.envelopes.resize(reader.u8());
    for (Bytes& envelope : reply.envelopes) {
        envelope = copy_of(reader.sized());
    }
    reader.finish();
    return reply;
}

Reply read_reply(const Path& file) {
    return naming_file(file, [&] { return Reply::decode(read_file(file, most_line_bytes)); });
}

Bytes rehearsal_challenge(const ElectionFile& election) {
    const std::vector<Letter> letters = election.board().letters(topic::rehearsal);
    return letters.empty() ? Bytes() : letters.front().data;
}

void write_packet(const ElectionFile& election, const Path& file, Overwrite overwrite) {
    (void)election.state().trustees();
    NewFile output(file, overwrite);
    election.board().read_lines([&](std::uint64_t /*position*/, std::string_view line) {
        if (starts_as(line, "open")) {
            return false;
        }
        output.write(line);
        output.write("\n");
        return true;
    });
    const std::vector<Letter> envelopes = election.board().letters(topic::envelope);
    Writer letters;
    letters.u8(letter_version).sized(rehearsal_challenge(election)).u8(envelopes.size());
    for (const Letter& letter : envelopes) {
        letters.u8(letter.sender).u8(letter.recipient).sized(letter.data);
    }
    output.write(packet_line(letters.view()) + "\n");
    output.commit();
}

Packet read_packet(const Path& file, Progress& progress) {
    const BoardLines lines(file, progress);
    if (lines.is_database()) {
        const ElectionFile election(file, ElectionFile::Access::read, progress);
        return {election.state(), election.board().letters(topic::envelope), rehearsal_challenge(election)};
    }
    Packet packet;
    bool has_letters = false;
    packet.state = read_state(lines, [&](std::string_view line, const ElectionState& /*so_far*/) {
        if (!starts_as(line, "packet")) {
            return false;
        }
        read_letters(line, packet);
        return has_letters = true;
    });
    if (!has_letters) {
        reject(reason::about(file.string(), reason::not_a_packet()));
    }
    return packet;
}

} // namespace ciphertally
