#include "crypto/classgroup/lanes/dispatch.hpp"

#include <memory>

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace ciphertally::classgroup::lanes {
namespace {

/// Fewer products than this are quicker one by one.
constexpr std::size_t least_batch = 4;

/// The kernels round to the nearest, and divide by zero in lanes that rest. The host program may have chosen another
/// rounding or turned traps on, on any thread, so this sets the standard environment while it lives. It then puts back
/// the host's, with its flags as they were.
class StandardFloatingPoint {
#if defined(__x86_64__)
public:
    StandardFloatingPoint() { _mm_setcsr(_MM_MASK_MASK | _MM_ROUND_NEAREST); }
    StandardFloatingPoint(const StandardFloatingPoint&) = delete;
    StandardFloatingPoint& operator=(const StandardFloatingPoint&) = delete;
    ~StandardFloatingPoint() { _mm_setcsr(hosts_); }

private:
    unsigned hosts_ = _mm_getcsr();
#endif
};

Setting setting_for(const Integer& discriminant, PackedLayout layout) {
    Setting setting{.layout = layout, .root_bits = static_cast<int>((bit_length(discriminant) + 1) / 2)};
    setting.limbs = setting.root_bits / limb_bits + 1;
    setting.capacity = 2 * setting.limbs + 17;

    long exponent = 0;
    const double fraction = mpz_get_d_2exp(&exponent, discriminant.get_mpz_t());
    setting.root = std::sqrt(std::ldexp(-fraction, static_cast<int>(exponent) - 2 * limb_bits * (setting.limbs - 1)));
    for (Integer rest = -discriminant; rest != 0; rest >>= limb_bits) {
        setting.magnitude.push_back(static_cast<double>(mpz_fdiv_ui(rest.get_mpz_t(), 1U << limb_bits)));
    }
    return setting;
}

void* workspace(std::size_t doubles) {
    constexpr std::size_t alignment = 64;
    thread_local SecretBytes memory;
    memory.resize(std::max(memory.size(), doubles * sizeof(double) + alignment));
    void* start = memory.data();
    std::size_t room = memory.size();
    return std::align(alignment, doubles * sizeof(double), start, room);
}

} // namespace

Dispatcher::Dispatcher(const Integer& discriminant, PackedLayout layout, VectorLevel level)
    : setting_(setting_for(discriminant, layout)) {
    if (level != VectorLevel::portable) {
        kernels_ = level == VectorLevel::avx2 ? avx2_kernels() : avx512_kernels();
    }
}

bool Dispatcher::is_long(const Group::Word* form) const {
    const std::size_t bit = std::max(setting_.root_bits - slack_bits, 0);
    return form[bit / 64] >> (bit % 64) != 0 || (bit / 64 + 1 < setting_.layout.words && form[bit / 64 + 1] != 0);
}

void Dispatcher::run_kernel(Operation operation, std::span<const Group::Product> products,
                            std::vector<Group::Product>& unfinished) const {
    std::uint32_t finished = 0;
    if (products.size() >= least_batch) {
        const Kernel& kernel = *std::ranges::lower_bound(kernels_, products.size(), {}, &Kernel::lanes);
        finished =
            kernel.run(setting_, operation, products, workspace(kernel.lanes * working_numbers * setting_.capacity));
    }
    for (std::size_t lane = 0; lane < products.size(); ++lane) {
        if ((finished >> lane & 1U) == 0) {
            unfinished.push_back(products[lane]);
        }
    }
}

std::vector<Group::Product> Dispatcher::run(Operation operation, std::span<const Group::Product> products) const {
    if (kernels_.empty() || products.size() < least_batch) {
        return {products.begin(), products.end()};
    }
    [[maybe_unused]] const StandardFloatingPoint environment;
    std::vector<Group::Product> unfinished;
    std::vector<Group::Product> batch;
    batch.reserve(width());
    for (const Group::Product& product : products) {
        const bool suits = is_long(product.left) && (operation == Operation::square || is_long(product.right));
        (suits ? batch : unfinished).push_back(product);
        if (batch.size() == width()) {
            run_kernel(operation, batch, unfinished);
            batch.clear();
        }
    }
    run_kernel(operation, batch, unfinished);
    return unfinished;
}

} // namespace ciphertally::classgroup::lanes
