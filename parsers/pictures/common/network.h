// Runs a small convolutional network, as `resources/training/network.py` stores it.
#pragma once

#include <QByteArrayView>

#include <optional>
#include <span>
#include <vector>

namespace boardmark::pictures {

class Network {
public:
    using Outputs = std::vector<float>;

    /// Nothing unless the bytes are a whole network in version 1 of the format.
    static std::optional<Network> fromBytes(QByteArrayView bytes);
    /// From the program's resources, by the name of its file in `resources/networks`.
    static Network fromResource(const char* name);

    /// The width and height of an input sample, in pixels.
    int side() const { return m_side; }

    /// `samples` is a batch in NHWC layout. Returns the outputs for each sample.
    std::vector<Outputs> run(std::span<const float> samples) const;

private:
    /// A convolution, followed by ReLU unless it is the last. A dense layer is one whose kernel covers its input.
    struct Layer {
        int kernel = 0;
        int stride = 0;
        int padding = 0;
        int inputs = 0;
        int outputs = 0;
        /// Packed for the matrix product in panels of 16 output channels, each of which starts with its biases.
        std::vector<float> weights;

        int sideAfter(int side) const { return (side + 2 * padding - kernel) / stride + 1; }
        void im2col(std::span<const float> input, int side, std::vector<float>& patches) const;
    };

    int m_side = 0;
    std::vector<Layer> m_layers;
};

/// Scales the values so that they sum to 1.
void normalize(std::span<float> values);
std::vector<float> softmax(std::span<const float> logits);

} // namespace boardmark::pictures
