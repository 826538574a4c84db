//! Selector terms that are refused before EC2 is asked.

use super::*;

#[tokio::test]
async fn terms_that_are_ambiguous_or_have_no_aws_block_create_nothing() {
    let world = support::world().await;
    let (tags, images) = (tagged("tier", "private"), json!([{"owner": "self", "name": "node-*"}]));
    for (fields, reason) in [
        (json!({"subnetSelectorTerms": tags, "subnetIds": ["subnet-1"]}), "exclude each other"),
        (json!({"securityGroupSelectorTerms": tags, "securityGroups": ["sg-1"]}), "exclude each other"),
        (json!({"imageSelectorTerms": images, "imageId": "ami-1"}), "exclude each other"),
        (json!({"imageSelectorTerms": images, "images": [{"imageId": "ami-1"}]}), "exclude each other"),
        (json!({"subnetSelectorTerms": [{"tags": {}}]}), "at least one tag"),
        (json!({"imageSelectorTerms": [{"name": "node-*", "owner": ""}]}), "a name and an owner"),
        (json!({"imageSelectorTerms": [{"name": "node-*"}]}), "owner"),
    ] {
        let refusal = world.try_apply(&spec("refused", fields.clone())).await.unwrap_err();
        assert!(refusal.contains(reason), "{fields}: {refusal}");
    }

    let resource = world.apply(&spec("no-block", json!({"subnetSelectorTerms": tags}))).await;
    until_complaint(&world, &resource, &["subnetSelectorTerms: the ProviderConfig has no aws block"]).await;
    assert!(world.spot.writes().is_empty());
}
