//! What `kubectl` does to resources, and shows of them. Applying a manifest again, as Argo CD and Flux do,
//! starts no fight.

mod emr_clusters;
mod launch_specs;
mod replace;
