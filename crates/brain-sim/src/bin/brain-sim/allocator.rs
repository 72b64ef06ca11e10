//! The program's allocator. It keeps like values together on huge pages, which a crowd of thousands feels.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
