#pragma once

#include "app/text/message.hpp"

// What the ballot box says when it takes votes over the network.

namespace ciphertally::reason {

// To the official.
inline constexpr Reason<1> not_a_listening_address = "{:quoted} is not HOST:PORT, such as 192.168.1.20:8420 or [::1]:0";
inline constexpr Reason<2> unknown_host = "there is no address for {:quoted}: {}";
inline constexpr Reason<1> port_taken = "another program already listens on {}; stop it, or choose another port";
inline constexpr Reason<1> not_this_machine = "{} is not an address of this machine";
inline constexpr Reason<2> cannot_listen = "cannot listen on {}: {}";
inline constexpr Reason<0> server_did_not_start = "the web server could not start";
inline constexpr Reason<0> half_an_identity = "a certificate and its private key must be given together";
inline constexpr Reason<0> not_a_certificate = "is not a certificate in PEM form";
inline constexpr Reason<0> not_a_private_key = "is not a private key in PEM form, without a passphrase";
inline constexpr Reason<1> key_of_other_certificate = "is not the private key of the certificate {}";
inline constexpr Reason<2> certificate_out_of_date = "is valid only from {} to {}, so browsers would refuse it";
inline constexpr Reason<1> certificate_of_other_host =
    "the certificate is not for {}, so browsers will warn voters away. Give the public URL that it is for";
inline constexpr Reason<0> only_this_machine = "only this computer can reach that address";
inline constexpr Reason<0> trust_in_the_page =
    "voters must trust whoever serves the page, who could read their codes and read or change their votes. The "
    "fingerprint does not prevent that; a challenge checked on another machine can catch a changed vote";
inline constexpr Reason<0> trust_in_the_network =
    "without HTTPS, anyone who controls the network between a phone and this computer could do the same";
inline constexpr Reason<1> phones_lack_scheme =
    "phones cannot make ballots under {}, so the voting page will only take ballot files";
inline constexpr Reason<0> phones_lack_format =
    "phones cannot make ballots in record format 1, so the voting page will only take ballot files";
inline constexpr Reason<0> built_without_booth =
    "this copy of CipherTally was built without the voting page, so phones cannot vote with it";

// To whoever sent a request.
inline constexpr Reason<0> no_such_page = "there is nothing at this address";
inline constexpr Reason<1> wrong_method = "this address takes only {}";
inline constexpr Reason<0> body_too_large = "it is longer than any ballot of this election";
inline constexpr Reason<0> server_busy = "too much is waiting; send it again in a moment";
inline constexpr Reason<0> box_unavailable =
    "the ballot box cannot be read or written just now; tell the election's officer, and send it again";
inline constexpr Reason<0> not_a_credential = "a credential is 64 hexadecimal digits";
inline constexpr Reason<0> not_a_tracking_code_in_path = "a tracking code is 32 letters and digits";
inline constexpr Reason<0> no_such_ballot = "the box has no ballot with this tracking code";
inline constexpr Reason<0> no_results_yet = "there are no results yet";

} // namespace ciphertally::reason
