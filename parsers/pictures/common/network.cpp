#include "parsers/pictures/common/network.h"

#include "model/board/grid.h"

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

constexpr size_t panelWidth = PanelRow::width;
constexpr size_t rowsAtOnce = 6;
/// Small, so that a batch stays in the cache.
constexpr size_t batchSize = rowsAtOnce;

/// A convolution as a matrix product, with one row for each window of the input.
struct Product {
    const float* input;
    std::span<const size_t> windows;
    std::span<const size_t> targets;
    /// A window is `lines` runs of `length` values, which start `pitch` apart.
    size_t lines;
    size_t length;
    size_t pitch;
    const PanelRow* weights;
    size_t outputs;
    float floor;
    float* results;
};

/// Computes `across` vectors of outputs from `first` on, with bias and ReLU. The sums stay in registers only if `Lanes`
/// is a native SIMD vector.
template <typename Lanes, size_t across>
[[gnu::always_inline]] inline void multiplyColumns(const Product& product, size_t first) {
    constexpr size_t width = sizeof(Lanes) / sizeof(float);
    const auto [input, windows, targets, lines, length, pitch, weights, outputs, floor, results] = product;
    std::array<const PanelRow*, across> panels{};
    std::array<size_t, across> columns{};
    for (size_t index = 0, output = first; index < across; ++index, output += width) {
        panels[index] = weights + output / panelWidth * (lines * length + 1);
        columns[index] = output % panelWidth;
    }
    for (size_t row = 0; row < windows.size(); row += rowsAtOnce) {
        // The last row is repeated to fill up its group.
        const auto rowOf = [row, last = windows.size() - 1](size_t index) { return std::min(row + index, last); };
        std::array<const float*, rowsAtOnce> starts{};
        for (size_t index = 0; index < rowsAtOnce; ++index)
            starts[index] = input + windows[rowOf(index)];
        std::array<Lanes, rowsAtOnce * across> sums{};
        for (size_t line = 0, next = 1; line < lines; ++line) {
            for (size_t at = line * pitch; at < line * pitch + length; ++at, ++next) {
#pragma GCC unroll 12
                for (size_t sum = 0; sum < sums.size(); ++sum) {
                    Lanes factors;
                    std::memcpy(&factors, panels[sum % across][next].values.data() + columns[sum % across],
                                sizeof(factors));
                    sums[sum] += factors * starts[sum / across][at];
                }
            }
        }
#pragma GCC unroll 12
        for (size_t sum = 0; sum < sums.size(); ++sum) {
            Lanes biased;
            std::memcpy(&biased, panels[sum % across]->values.data() + columns[sum % across], sizeof(biased));
            biased += sums[sum];
            biased = biased > floor ? biased : Lanes{} + floor;
            const size_t output = first + sum % across * width;
            float* target = results + targets[rowOf(sum / across)] + output;
            if (output + width <= outputs)
                std::memcpy(target, &biased, sizeof(biased));
            else
                std::memcpy(target, &biased, (outputs - output) * sizeof(float));
        }
    }
}

template <typename Lanes>
[[gnu::always_inline]] inline void multiplyWith(const Product& product) {
    constexpr size_t width = sizeof(Lanes) / sizeof(float);
    for (size_t first = 0; first < product.outputs; first += 2 * width) {
        if (first + width < product.outputs)
            multiplyColumns<Lanes, 2>(product, first);
        else
            multiplyColumns<Lanes, 1>(product, first);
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
    int side = next();
    while (!bytes.empty()) {
        const auto [kernel, stride, padding, inputs, outputs] =
            std::array<int, 5>{next(), next(), next(), next(), next()};
        const size_t depth = static_cast<size_t>(kernel) * kernel * inputs + 1;
        if (depth == 1 || stride == 0 || outputs == 0 || kernel > side + 2 * padding ||
            static_cast<size_t>(bytes.size()) / 2 / depth < static_cast<size_t>(outputs))
            return std::nullopt;
        Layer layer{kernel, stride, {side, padding, inputs}, {(side + 2 * padding - kernel) / stride + 1, 0, outputs}};
        layer.weights.resize((outputs + panelWidth - 1) / panelWidth * depth);
        for (size_t output = 0; output < static_cast<size_t>(outputs); ++output) {
            for (size_t index = 0; index < depth; ++index)
                layer.weights[output / panelWidth * depth + index].values[output % panelWidth] =
                    std::bit_cast<qfloat16>(next());
        }
        if (!network.m_layers.empty()) {
            Image& previous = network.m_layers.back().output;
            if (previous.channels != inputs)
                return std::nullopt;
            previous.border = padding;
        }
        side = layer.output.side;
        network.m_layers.push_back(std::move(layer));
    }
    if (side != 1 || network.m_layers.empty())
        return std::nullopt;
    for (Layer& layer : network.m_layers)
        layer.placeWindows();
    return network;
}

Network Network::fromResource(const char* name) {
    std::optional<Network> network = fromBytes(QResource(QStringLiteral(":/networks/") + name).uncompressedData());
    if (!network)
        qFatal("The program was built without the network %s", name);
    return std::move(*network);
}

size_t Network::Image::offsetOf(size_t sample, int x, int y) const {
    const size_t whole = side + 2 * border;
    return ((sample * whole + (y + border)) * whole + (x + border)) * channels;
}

void Network::Layer::placeWindows() {
    for (size_t sample = 0; sample < batchSize; ++sample) {
        for (const Cell cell : CellsOf(QRect(0, 0, output.side, output.side))) {
            windows.push_back(
                input.offsetOf(sample, cell.x() * stride - input.border, cell.y() * stride - input.border));
            targets.push_back(output.offsetOf(sample, cell.x(), cell.y()));
        }
    }
}

std::vector<Network::Outputs> Network::run(std::span<const float> samples) const {
    const Image& first = m_layers.front().input;
    const size_t line = static_cast<size_t>(first.side) * first.channels;
    const size_t total = samples.size() / line / first.side;
    // Each layer has its own values, so that their borders stay zero.
    std::vector<std::vector<float>> values(1, std::vector<float>(first.sizeOf(std::min(total, batchSize))));
    for (const Layer& layer : m_layers)
        values.emplace_back(layer.output.sizeOf(std::min(total, batchSize)));

    std::vector<Outputs> outputs;
    while (outputs.size() < total) {
        const size_t count = std::min(batchSize, total - outputs.size());
        for (size_t sample = 0; sample < count; ++sample) {
            for (int y = 0; y < first.side; ++y, samples = samples.subspan(line))
                std::ranges::copy(samples.first(line), &values.front()[first.offsetOf(sample, 0, y)]);
        }
        for (size_t index = 0; index < m_layers.size(); ++index) {
            const Layer& layer = m_layers[index];
            const auto kernel = static_cast<size_t>(layer.kernel);
            multiply({.input = values[index].data(),
                      .windows = std::span(layer.windows).first(count * layer.output.side * layer.output.side),
                      .targets = layer.targets,
                      .lines = kernel,
                      .length = kernel * layer.input.channels,
                      .pitch = layer.input.offsetOf(0, 0, 1) - layer.input.offsetOf(0, 0, 0),
                      .weights = layer.weights.data(),
                      .outputs = static_cast<size_t>(layer.output.channels),
                      .floor = index + 1 == m_layers.size() ? -INFINITY : 0,
                      .results = values[index + 1].data()});
        }
        const size_t each = m_layers.back().output.channels;
        for (size_t sample = 0; sample < count; ++sample) {
            const std::span<const float> own = std::span(values.back()).subspan(sample * each, each);
            outputs.emplace_back(own.begin(), own.end());
        }
    }
    return outputs;
}

void normalize(std::span<float> values) {
    const float sum = std::accumulate(values.begin(), values.end(), 0.0F);
    for (float& value : values)
        value /= sum;
}

void normalizeContrast(std::span<float> sample) {
    const auto count = static_cast<float>(sample.size());
    const float mean = std::reduce(sample.begin(), sample.end()) / count;
    const float squares = std::transform_reduce(sample.begin(), sample.end(), sample.begin(), 0.0F) / count;
    const float gain = 1 / (std::sqrt(std::max(squares - mean * mean, 0.0F)) + 0.05F);
    for (float& value : sample)
        value = (value - mean) * gain + 2 * mean - 1;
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
