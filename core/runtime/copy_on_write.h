#pragma once

#include <atomic>
#include <utility>

namespace hedgerow {

/// A value whose copies share memory until one is edited. Copies may live on different threads.
/// std::shared_ptr will not do: its use_count() does not order a write after another's reads.
template <class T> class CopyOnWrite {
public:
    CopyOnWrite() : block_(new Block()) {}
    explicit CopyOnWrite(T value) : block_(new Block{1, std::move(value)}) {}
    CopyOnWrite(const CopyOnWrite& other) noexcept : block_(other.share()) {}
    CopyOnWrite& operator=(CopyOnWrite other) noexcept {
        std::swap(block_, other.block_);
        return *this;
    }
    ~CopyOnWrite() { release(block_); }

    const T& operator*() const { return block_->value; }
    const T* operator->() const { return &block_->value; }

    /// Returns the value for writing, after copying it if it is shared.
    T& edit() {
        if (block_->owners.load(std::memory_order_acquire) != 1) {
            release(std::exchange(block_, new Block{1, block_->value}));
        }
        return block_->value;
    }

    /// True when neither has been edited since one was copied from the other.
    [[nodiscard]] bool sharesWith(const CopyOnWrite& other) const { return block_ == other.block_; }

private:
    struct Block {
        std::atomic<int> owners = 1;
        T value{};
    };

    [[nodiscard]] Block* share() const {
        block_->owners.fetch_add(1, std::memory_order_relaxed);
        return block_;
    }
    static void release(Block* block) {
        if (block->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            delete block;
        }
    }

    Block* block_;
};

} // namespace hedgerow
