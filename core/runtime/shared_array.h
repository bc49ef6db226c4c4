#pragma once

#include "core/runtime/copy_on_write.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace hedgerow {

/// An array that is copied in constant time. An edit copies one chunk, and chunks that were never
/// written take no memory.
template <class T, int ChunkBits = 14> class SharedArray {
    static constexpr std::size_t chunkSize = std::size_t{1} << ChunkBits;
    using Chunk = CopyOnWrite<std::array<T, chunkSize>>;

public:
    /// A read-only view with one indirection fewer. Valid until the array is edited.
    class View {
    public:
        explicit View(const Chunk* chunks) : chunks_(chunks) {}
        const T& operator[](std::size_t i) const {
            return (*chunks_[i >> ChunkBits])[i % chunkSize];
        }

    private:
        const Chunk* chunks_;
    };

    SharedArray() = default;
    explicit SharedArray(std::size_t size) { growTo(size); }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] View view() const { return View(chunks_->data()); }
    const T& operator[](std::size_t i) const { return view()[i]; }

    T& edit(std::size_t i) { return chunks_.edit()[i >> ChunkBits].edit()[i % chunkSize]; }

    /// Returns the contiguous elements from index `first`: at least one, at most `count`.
    [[nodiscard]] std::span<const T> getContiguous(std::size_t first, std::size_t count) const {
        return {&(*this)[first], std::min(count, chunkSize - (first % chunkSize))};
    }
    std::span<T> editContiguous(std::size_t first, std::size_t count) {
        return {&edit(first), std::min(count, chunkSize - (first % chunkSize))};
    }

    void fill(std::size_t first, std::size_t count, const T& value) {
        for (const std::size_t end = first + count; first < end;) {
            const std::span<T> chunk = editContiguous(first, end - first);
            std::fill(chunk.begin(), chunk.end(), value);
            first += chunk.size();
        }
    }

    /// New elements are value-initialised. It never shrinks.
    void growTo(std::size_t size) {
        size_ = std::max(size_, size);
        const std::size_t chunkCount = (size_ + chunkSize - 1) >> ChunkBits;
        if (chunkCount > chunks_->size()) {
            chunks_.edit().resize(chunkCount, Chunk());
        }
    }

    [[nodiscard]] bool sharesWith(const SharedArray& other) const {
        return chunks_.sharesWith(other.chunks_);
    }

private:
    CopyOnWrite<std::vector<Chunk>> chunks_;
    std::size_t size_ = 0;
};

} // namespace hedgerow
