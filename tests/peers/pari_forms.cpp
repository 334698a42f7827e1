#include "tests/peers/pari_forms.hpp"

#include <pari/pari.h>

namespace ciphertally::peers {

PariForms::PariForms(const Integer& discriminant, std::span<const Element> forms) : discriminant_(discriminant) {
    constexpr std::size_t stack_bytes = std::size_t{64} << 20;
    pari_init_opts(stack_bytes, 0, INIT_DFTm | INIT_noINTGMPm); // GMP's allocator is not PARI's to replace.
    bound_ = gp_read_str(Integer(sqrt(sqrt(-discriminant / 4))).get_str().c_str());
    for (const Element& form : forms) {
        forms_.push_back(to_pari(form));
    }
}

PariForms::~PariForms() {
    pari_close_opts(INIT_DFTm | INIT_noINTGMPm);
}

long* PariForms::to_pari(const Element& form) const {
    const Integer c = (form.b * form.b - discriminant_) / (4 * form.a);
    return gp_read_str(("Qfb(" + form.a.get_str() + "," + form.b.get_str() + "," + c.get_str() + ")").c_str());
}

void PariForms::compose(std::size_t i, std::size_t j) const {
    const pari_sp top = avma;
    nucomp(forms_[i], forms_[j], bound_);
    set_avma(top);
}

bool PariForms::composition_is(std::size_t i, std::size_t j, const Element& expected) const {
    const pari_sp top = avma;
    const bool same = gequal(nucomp(forms_[i], forms_[j], bound_), to_pari(expected)) != 0;
    set_avma(top);
    return same;
}

} // namespace ciphertally::peers
