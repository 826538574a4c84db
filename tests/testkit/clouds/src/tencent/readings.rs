crate::random::readings! {
    /// EMR's `Offset` counts pages, not rows.
    offset_is_page,
    /// DescribeInstances returns 10 clusters when no `Limit` is sent, not 100.
    default_limit_is_ten,
    /// One missing id fails a DescribeInstances call, in place of being left out.
    dead_id_fails_batch,
    /// A missing cluster is `InternalError.ClusterNotFound` to a read and `ResourceNotFound.ClusterNotFound`
    /// to a write, not `ResourceNotFound.InstanceNotFound`.
    other_gone_codes,
    /// A repeated client token gets `FailedOperation.DuplicateOrderNotAllowed`, not the first answer.
    repeated_token_is_refused,
    /// A refused order uses up its client token.
    refusal_uses_token,
    /// A new cluster is missing from reads for [`Timing::lag`](super::Timing::lag).
    lags_after_create,
    /// A new flow is missing from reads for [`Timing::lag`](super::Timing::lag).
    lags_after_flow,
    /// Tags sent at creation appear only once the cluster is running.
    late_tags,
    /// CreateInstance refuses tags that the account has never attached to anything.
    tags_not_found,
    /// Each tag action changes only its own service's copy of the tags.
    needs_both_tag_actions,
    /// The tag service's changes reach the cluster's `Tags` after [`Timing::lag`](super::Timing::lag).
    stale_cluster_tags,
    /// The counts that come with a cluster stay as they were at creation.
    stale_node_sizes,
    /// `SoftInfo` lists components that nobody asked for.
    extra_software,
    /// Software that was sent without a version gains one.
    versions_bare_software,
    /// A task spec sent at creation is not the default for scaling out.
    no_default_task_spec,
    /// Status 302 goes back to 2 after [`Timing::scale`](super::Timing::scale).
    failed_scale_out_clears,
    /// A cluster in status 302 accepts changes.
    failed_scale_out_accepts_changes,
    /// A node's `DiskSize` is the sum of its data disks, not the first.
    disk_size_is_total,
    /// `StorageType` is ignored and the system disk is of the data disk's type, as the API model says.
    ignores_storage_type,
    /// Times are in UTC, not UTC+8.
    times_in_utc,
    /// A cluster has the retired `Config` and no `ConfigDetail`.
    retired_config_only,
    /// A cluster in the recycle bin has status 201, not 23.
    isolated_is_201,
    /// A cluster's `Uin` is that of a user of the account, not the account's own.
    uin_is_a_users,
    /// Times are in UTC-8, as if they were local to a western region. It overrides `times_in_utc`.
    times_west_of_utc,
    /// DescribeInstancesList answers a filter that matches nothing as it would a missing cluster.
    no_match_is_error,
    /// Once TerminateInstance has ended a cluster, a read of its id is `UnauthorizedOperation`.
    terminated_id_is_unauthorized,
    /// Reads keep the status from before a TerminateInstance for [`Timing::lag`](super::Timing::lag).
    lags_after_terminate,
    /// A size that is added as the default stays a backup if the role has a default already.
    added_size_is_backup,
    /// Listing the sizes of a role that has none is an error.
    no_sizes_is_error,
    /// The tags of a create that is refused still count against the account's limit on a key's values.
    refused_create_keeps_tags,
    /// A cluster in one zone has no `TopologyInfoList`.
    one_zone_has_no_topology,
}
