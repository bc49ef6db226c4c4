#include "core/base/output_spool.h"

#include "core/base/text.h"

#include <QDir>

namespace hedgerow {

void OutputSpool::throwUnless(bool succeeded) const {
    if (!succeeded) {
        throw UserError(Error{ErrorCode::WriteFailed,
                              DocumentTr::tr("cannot be written: %1").arg(file_.errorString()),
                              {QDir::tempPath()}});
    }
}

void OutputSpool::append(OutputBatch batch) {
    throwUnless(file_.isOpen() || file_.open());
    for (OutputFile& output : batch.files) {
        throwUnless(file_.write(output.bytes) == output.bytes.size() && file_.flush());
        sizes_.push_back(std::exchange(output.bytes, {}).size());
        batch_.files.push_back(std::move(output));
    }
    batch_.inputs += batch.inputs;
    batch_.warnings += batch.warnings;
}

OutputBatch& OutputSpool::finish() {
    if (file_.isOpen() && file_.size() > 0) {
        const auto* data = reinterpret_cast<const char*>(file_.map(0, file_.size()));
        throwUnless(data != nullptr);
        for (std::size_t index = 0; index < sizes_.size(); data += sizes_[index++]) {
            batch_.files[index].bytes = QByteArray::fromRawData(data, sizes_[index]);
        }
    }
    return batch_;
}

} // namespace hedgerow
