#include "app/text/moments.hpp"

#include <array>
#include <cstring>
#include <ctime>
#include <fmt/format.h>

namespace ciphertally {
namespace {

std::tm local_time(Moment moment) {
    const std::time_t seconds = moment.time_since_epoch().count();
    std::tm time{};
    localtime_r(&seconds, &time);
    return time;
}

std::string offset_text(const std::tm& time) {
    const long minutes = std::abs(time.tm_gmtoff) / 60;
    return fmt::format("{}{:02}:{:02}", time.tm_gmtoff < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

} // namespace

Moment present_moment() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string moment_text(Moment moment) {
    static constexpr std::array months = {"January", "February", "March",     "April",   "May",      "June",
                                          "July",    "August",   "September", "October", "November", "December"};
    const std::tm time = local_time(moment);
    return fmt::format("{} {} {}, {:02}:{:02} (UTC{})", time.tm_mday, months.at(time.tm_mon), time.tm_year + 1900,
                       time.tm_hour, time.tm_min, time.tm_gmtoff == 0 ? "" : offset_text(time));
}

std::string moment_stamp(Moment moment) {
    const std::tm time = local_time(moment);
    return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}{}", time.tm_year + 1900, time.tm_mon + 1, time.tm_mday,
                       time.tm_hour, time.tm_min, time.tm_sec, offset_text(time));
}

std::optional<Moment> parse_moment(std::string_view text) {
    const std::string stamp(text);
    const char* rest = stamp.c_str();
    std::tm time{};
    const auto take = [&](const char* format) {
        const char* after = strptime(rest, format, &time);
        rest = after != nullptr ? after : rest;
        return after != nullptr;
    };
    if (!take("%Y-%m-%dT%H:%M") && !take("%Y-%m-%d %H:%M")) {
        return std::nullopt;
    }
    if (take(":%S") && take(".")) {
        rest += std::strspn(rest, "0123456789");
    }
    const bool has_offset = take("%z");
    const std::tm typed = time;
    time.tm_isdst = -1;
    const Moment moment{std::chrono::seconds(has_offset ? timegm(&time) - typed.tm_gmtoff : std::mktime(&time))};
    // Both calls move a time that does not exist, such as 30 February, to one that does.
    const bool exists = time.tm_mday == typed.tm_mday && time.tm_hour == typed.tm_hour && time.tm_min == typed.tm_min &&
                        std::chrono::seconds(std::abs(typed.tm_gmtoff)) < std::chrono::days(1);
    const bool is_read = rest == stamp.c_str() + stamp.size();
    return is_read && exists && moment >= Moment() && moment < end_of_time ? std::optional(moment) : std::nullopt;
}

} // namespace ciphertally
