#include "app/qr/qr_code.hpp"

#include "crypto/arithmetic/error.hpp"

#include <memory>
#include <png.h>
#include <qrencode.h>

namespace ciphertally {
namespace {

constexpr int quiet_zone = 4;
constexpr std::size_t pixels_per_module = 6;

} // namespace

QrCode::QrCode(const std::string& text) {
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_M, QR_MODE_8, 1), QRcode_free);
    require(code != nullptr, ErrorCode::invalid_input, "the text does not fit a QR code");
    size_ = code->width + 2 * quiet_zone;
    for (int y = -quiet_zone; y < code->width + quiet_zone; ++y) {
        for (int x = -quiet_zone; x < code->width + quiet_zone; ++x) {
            const bool is_inside = std::min(x, y) >= 0 && std::max(x, y) < code->width;
            modules_.push_back(is_inside && (code->data[y * code->width + x] & 1U) != 0 ? 0 : 255);
        }
    }
}

SecretBytes QrCode::png() const {
    const std::size_t side = size_ * pixels_per_module;
    SecretBytes pixels;
    pixels.reserve(side * side);
    for (std::size_t y = 0; y < side; ++y) {
        for (const std::uint8_t module : ByteView(modules_).subspan(y / pixels_per_module * size_, size_)) {
            pixels.insert(pixels.end(), pixels_per_module, module == 0 ? 0 : 1);
        }
    }
    const std::array<std::uint8_t, 2> palette = {0, 255};
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(side),
                    .height = static_cast<png_uint_32>(side),
                    .format = PNG_FORMAT_GRAY | PNG_FORMAT_FLAG_COLORMAP,
                    .colormap_entries = palette.size()};
    SecretBytes file(pixels.size()); // It packs eight pixels to a byte.
    png_alloc_size_t length = file.size();
    require(png_image_write_to_memory(&image, file.data(), &length, 0, pixels.data(), 0, palette.data()) != 0,
            ErrorCode::storage, "the QR code's picture could not be made");
    file.resize(length);
    return file;
}

} // namespace ciphertally
