// Runs a small convolutional network, as `resources/training/network.py` stores it.
#pragma once

#include <QByteArrayView>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace boardmark::pictures {

/// The weights from one input to a panel of outputs. It fills a cache line, so that it loads at once.
struct alignas(64) PanelRow {
    static constexpr size_t width = 16;
    std::array<float, width> values{};
};

class Network {
public:
    using Outputs = std::vector<float>;

    /// Nothing unless the bytes are a whole network in version 1 of the format.
    static std::optional<Network> fromBytes(QByteArrayView bytes);
    /// From the program's resources, by the name of its file in `resources/networks`.
    static Network fromResource(const char* name);

    /// The width and height of an input sample, in pixels.
    int side() const { return m_layers.front().input.side; }

    /// `samples` is a batch in NHWC layout. Returns the outputs for each sample.
    std::vector<Outputs> run(std::span<const float> samples) const;

private:
    /// The layout of a batch between two layers. The border holds the zeros of the next layer's padding.
    struct Image {
        int side = 0;
        int border = 0;
        int channels = 0;

        size_t offsetOf(size_t sample, int x, int y) const;
        size_t sizeOf(size_t samples) const { return offsetOf(samples, -border, -border); }
    };

    /// A convolution, followed by ReLU unless it is the last. A dense layer is one whose kernel covers its input.
    struct Layer {
        int kernel = 0;
        int stride = 0;
        Image input;
        Image output;
        /// Packed for the matrix product in panels, each of which starts with its biases.
        std::vector<PanelRow> weights;
        /// For each position of the kernel in a batch, the offsets of its first input and of its outputs.
        std::vector<size_t> windows;
        std::vector<size_t> targets;

        void placeWindows();
    };

    std::vector<Layer> m_layers;
};

/// Scales the values so that they sum to 1.
void normalize(std::span<float> values);
/// Prepares a sample for the Go networks. Must match `normalize_contrast` in `train_go.py`.
void normalizeContrast(std::span<float> sample);
std::vector<float> softmax(std::span<const float> logits);

} // namespace boardmark::pictures
