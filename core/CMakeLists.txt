# Each layer links only those before it.
set(layers runtime sdk)
if(HEDGEROW_PROGRAMS)
    list(APPEND layers base geometry model operations analysis formats validation merge document)
endif()
foreach(layer IN LISTS layers)
    add_subdirectory(${layer})
endforeach()
