#include "parsers/pictures/common/network.h"

#include <QFloat16>
#include <QResource>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <numeric>

namespace boardmark::pictures {
namespace {

constexpr size_t panelWidth = 16;
constexpr size_t rowsAtOnce = 6;

struct Product {
    /// `rows` is a multiple of `rowsAtOnce`, and each has `depth` values.
    const float* patches;
    size_t rows;
    size_t depth;
    const float* weights;
    size_t outputs;
    float floor;
    float* results;
};

/// The matrix product, with bias and ReLU. The sums stay in registers only if `Lanes` is a native SIMD vector.
template <typename Lanes>
[[gnu::always_inline]] inline void multiplyWith(const Product& product) {
    constexpr size_t width = sizeof(Lanes) / sizeof(float);
    constexpr size_t across = std::min<size_t>(2, panelWidth / width);
    const auto [patches, rows, depth, weights, outputs, floor, results] = product;
    for (size_t first = 0; first < outputs; first += across * width) {
        const float* panel = weights + first / panelWidth * panelWidth * (depth + 1) + first % panelWidth;
        for (size_t row = 0; row < rows; row += rowsAtOnce) {
            std::array<Lanes, rowsAtOnce * across> sums{};
            for (size_t index = 0; index < depth; ++index) {
#pragma GCC unroll 12
                for (size_t sum = 0; sum < sums.size(); ++sum) {
                    Lanes factors;
                    std::memcpy(&factors, panel + (index + 1) * panelWidth + sum % across * width, sizeof(factors));
                    sums[sum] += factors * patches[(row + sum / across) * depth + index];
                }
            }
            std::array<float, rowsAtOnce * across * width> values;
#pragma GCC unroll 12
            for (size_t sum = 0; sum < sums.size(); ++sum) {
                Lanes biased;
                std::memcpy(&biased, panel + sum % across * width, sizeof(biased));
                biased += sums[sum];
                biased = biased > floor ? biased : Lanes{} + floor;
                std::memcpy(&values[sum * width], &biased, sizeof(biased));
            }
            for (size_t line = 0; line < rowsAtOnce; ++line)
                std::copy_n(&values[line * across * width], std::min(across * width, outputs - first),
                            results + (row + line) * outputs + first);
        }
    }
}

#ifdef __x86_64__
[[gnu::target("avx512f")]] void multiplyAvx512(const Product& product) {
    multiplyWith<float __attribute__((vector_size(64)))>(product);
}

[[gnu::target("avx2,fma")]] void multiplyAvx2(const Product& product) {
    multiplyWith<float __attribute__((vector_size(32)))>(product);
}
#endif

void multiply(const Product& product) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f"))
        return multiplyAvx512(product);
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return multiplyAvx2(product);
#endif
    multiplyWith<float __attribute__((vector_size(16)))>(product);
}

} // namespace

std::optional<Network> Network::fromBytes(QByteArrayView bytes) {
    const auto next = [&]() -> std::uint16_t {
        const std::uint16_t word = bytes.size() < 2 ? 0 : qFromLittleEndian<std::uint16_t>(bytes.data());
        bytes = bytes.sliced(std::min<qsizetype>(2, bytes.size()));
        return word;
    };
    Network network;
    const bool hasMagic = next() == ('B' | 'N' << 8);
    if (const int version = next(); !hasMagic || version != 1)
        return std::nullopt;
    int side = network.m_side = next();
    while (!bytes.empty()) {
        Layer layer{next(), next(), next(), next(), next()};
        const size_t depth = static_cast<size_t>(layer.kernel) * layer.kernel * layer.inputs + 1;
        if (depth == 1 || layer.stride == 0 || layer.outputs == 0 ||
            static_cast<size_t>(bytes.size()) / 2 / depth < static_cast<size_t>(layer.outputs))
            return std::nullopt;
        layer.weights.resize((layer.outputs + panelWidth - 1) / panelWidth * panelWidth * depth);
        for (size_t output = 0; output < static_cast<size_t>(layer.outputs); ++output) {
            for (size_t index = 0; index < depth; ++index)
                layer.weights[(output / panelWidth * depth + index) * panelWidth + output % panelWidth] =
                    std::bit_cast<qfloat16>(next());
        }
        side = layer.sideAfter(side);
        network.m_layers.push_back(std::move(layer));
    }
    return side == 1 && !network.m_layers.empty() ? std::optional(std::move(network)) : std::nullopt;
}

Network Network::fromResource(const char* name) {
    std::optional<Network> network = fromBytes(QResource(QStringLiteral(":/networks/") + name).uncompressedData());
    if (!network)
        qFatal("The program was built without the network %s", name);
    return std::move(*network);
}

/// Writes one row for each position of the kernel, so that the convolution becomes a matrix product.
void Network::Layer::im2col(std::span<const float> input, int side, std::vector<float>& patches) const {
    const int after = sideAfter(side);
    const size_t area = static_cast<size_t>(side) * side * inputs;
    const size_t line = static_cast<size_t>(kernel) * inputs;
    const size_t rows = input.size() / area * after * after;
    patches.assign((rows + rowsAtOnce - 1) / rowsAtOnce * rowsAtOnce * line * kernel, 0);
    for (size_t row = 0; row < rows; ++row) {
        const float* sample = input.data() + row / after / after * area;
        const int left = static_cast<int>(row % after) * stride - padding;
        const int top = static_cast<int>(row / after % after) * stride - padding;
        const int first = std::max(left, 0);
        const size_t count = static_cast<size_t>(std::min(left + kernel, side) - first) * inputs;
        for (int y = std::max(top, 0); y < std::min(top + kernel, side); ++y)
            std::copy_n(sample + static_cast<size_t>(y * side + first) * inputs, count,
                        &patches[(row * kernel + y - top) * line + static_cast<size_t>(first - left) * inputs]);
    }
}

std::vector<Network::Outputs> Network::run(std::span<const float> samples) const {
    // Batches are small, so that their im2col matrix stays in the cache.
    const size_t batch = rowsAtOnce * m_side * m_side * m_layers.front().inputs;
    std::vector<Outputs> outputs;
    std::vector<float> patches;
    std::vector<float> values;
    for (size_t start = 0; start < samples.size(); start += batch) {
        std::span<const float> input = samples.subspan(start, std::min(batch, samples.size() - start));
        const size_t count = input.size() * rowsAtOnce / batch;
        int side = m_side;
        for (const Layer& layer : m_layers) {
            layer.im2col(input, side, patches);
            const size_t depth = static_cast<size_t>(layer.kernel) * layer.kernel * layer.inputs;
            values.resize(std::max(values.size(), patches.size() / depth * layer.outputs));
            multiply({patches.data(), patches.size() / depth, depth, layer.weights.data(),
                      static_cast<size_t>(layer.outputs), &layer == &m_layers.back() ? -INFINITY : 0, values.data()});
            side = layer.sideAfter(side);
            input = std::span(values).first(count * side * side * layer.outputs);
        }
        for (auto first = input.begin(); first != input.end(); first += m_layers.back().outputs)
            outputs.emplace_back(first, first + m_layers.back().outputs);
    }
    return outputs;
}

void normalize(std::span<float> values) {
    const float sum = std::accumulate(values.begin(), values.end(), 0.0F);
    for (float& value : values)
        value /= sum;
}

std::vector<float> softmax(std::span<const float> logits) {
    const float highest = *std::max_element(logits.begin(), logits.end());
    std::vector<float> probabilities(logits.size());
    std::transform(logits.begin(), logits.end(), probabilities.begin(),
                   [&](float logit) { return std::exp(logit - highest); });
    normalize(probabilities);
    return probabilities;
}

} // namespace boardmark::pictures
