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

/// Tables and batches outgrow the cache, and a kernel's run is long enough to fetch the next one's operands.
void prefetch(const Group::Word* form, const PackedLayout& layout) {
    constexpr std::size_t line_words = 8;
    for (std::size_t word = 0; form != nullptr && word < layout.size() + line_words - 1; word += line_words) {
        __builtin_prefetch(form + std::min(word, layout.size() - 1), 0, 2);
    }
}

void* workspace(const Kernel& kernel, const Setting& setting) {
    const std::size_t doubles = kernel.lanes * working_numbers * setting.capacity;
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

const Kernel& Dispatcher::kernel_for(std::size_t count) const {
    return *std::ranges::lower_bound(kernels_, count, {}, &Kernel::lanes);
}

void Dispatcher::run_kernel(Operation operation, std::span<const Group::Product> products,
                            std::vector<Group::Product>& unfinished) const {
    std::uint32_t finished = 0;
    if (products.size() >= least_batch) {
        const Kernel& kernel = kernel_for(products.size());
        finished = kernel.run(setting_, operation, products, workspace(kernel, setting_));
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
    std::size_t fetched = 0;
    for (const Group::Product& product : products) {
        const std::size_t ahead = std::min(&product - products.data() + width() + 1, products.size());
        for (; fetched < ahead; ++fetched) {
            prefetch(products[fetched].left, setting_.layout);
            prefetch(products[fetched].right, setting_.layout);
            prefetch(products[fetched].result, setting_.layout);
        }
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

bool Dispatcher::suits_lanes(const FormFields& fields) const {
    const auto bits = [](const Integer& x) { return static_cast<int>(bit_length(x)); };
    const int half = (setting_.root_bits + 1) / 2;
    return bits(fields.a) <= setting_.root_bits && bits(fields.a) > setting_.root_bits - slack_bits &&
           bits(fields.g) < limb_bits && bits(fields.t_part) > half - slack_bits &&
           bits(fields.t_part * fields.g) <= half;
}

std::vector<std::optional<Element>> Dispatcher::expand(std::span<const FormFields> fields) const {
    std::vector<std::optional<Element>> forms(fields.size());
    if (kernels_.empty() || setting_.root_bits < least_root_bits_to_expand) {
        return forms;
    }
    [[maybe_unused]] const StandardFloatingPoint environment;
    const PackedLayout& layout = setting_.layout;
    std::vector<Group::Word> words(width() * layout.size());
    std::vector<Expansion> batch;
    std::vector<std::size_t> rows;
    for (std::size_t next = 0; next < fields.size(); batch.clear(), rows.clear()) {
        for (; next < fields.size() && batch.size() < width(); ++next) {
            if (const FormFields& one = fields[next]; suits_lanes(one)) {
                Group::Word* form = &words[batch.size() * layout.size()];
                layout.store(one.a, one.t_part, form);
                form[layout.sign_offset()] = one.b_is_negative ? 1 : 0;
                batch.push_back({form, one.g.get_d(), one.high_part_of_b.get_d(), one.s_is_negative});
                rows.push_back(next);
            }
        }
        if (batch.size() < least_batch) {
            break;
        }
        const Kernel& kernel = kernel_for(batch.size());
        const std::uint32_t finished = kernel.expand(setting_, batch, workspace(kernel, setting_));
        for (std::size_t lane = 0; lane < batch.size(); ++lane) {
            if ((finished >> lane & 1U) != 0) {
                layout.load(batch[lane].form, forms[rows[lane]].emplace());
            }
        }
    }
    return forms;
}

} // namespace ciphertally::classgroup::lanes
